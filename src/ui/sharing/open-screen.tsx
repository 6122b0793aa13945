import { useNavigate, useParams } from '@solidjs/router';
import { type Component, createResource, type JSX, Show } from 'solid-js';
import { unescapeLink } from '../../ecs/link-escapes.ts';
import { readSharedFile, readSharedLink, type SharedItem } from '../../storage/shared-item.ts';
import { FileButton } from '../controls/file-button.tsx';
import { Screen } from '../controls/screen.tsx';
import { GAMES } from '../games.ts';
import { BackStep } from '../navigation/back.ts';
import { Viewer } from '../replay/viewer.tsx';

function SharedItemScreen({ item }: { item: SharedItem }): JSX.Element {
  if (item.kind === 'match') return <Viewer record={item.record} names={item.names} />;
  const [ItemScreen] = GAMES.flatMap((game) => game.sharedItemScreens?.[item.kind] ?? []) as Component<{
    item: SharedItem;
  }>[];
  return <ItemScreen item={item} />;
}

/** Opens what a friend has sent: from the address, from a pasted link, or from a file. */
export default function OpenScreen(): JSX.Element {
  const navigate = useNavigate();
  const params = useParams<{ link?: string }>();
  const [opened, { mutate }] = createResource(
    () => params.link ?? '',
    (link) => (link ? readSharedLink(link) : undefined),
  );
  const item = (): SharedItem | undefined => {
    const result = opened();
    return result?.ok ? result.value : undefined;
  };
  const reason = (): string => {
    const result = opened();
    return result?.ok === false ? result.reason : '';
  };
  let box!: HTMLTextAreaElement;
  const openPasted = async (): Promise<void> => {
    const [path] = GAMES.flatMap(({ linkPattern }) => linkPattern?.exec(unescapeLink(box.value))?.[1] ?? []);
    if (path) navigate(path, { replace: true });
    else mutate(await readSharedLink(box.value));
  };
  return (
    <Show
      when={item()}
      keyed
      fallback={
        <Screen title="Open a link">
          <div class="sheet">
            <div class="panel stack">
              <label class="field">
                Paste a link to a match, a village, an Arena battle or a voyage
                <textarea ref={box} rows="3" autocapitalize="off" spellcheck={false} />
              </label>
              <div class="row fill">
                <FileButton onFile={async (file) => mutate(await readSharedFile(file))}>Open a file</FileButton>
                <button type="button" class="button main" onClick={openPasted}>
                  Open the link
                </button>
              </div>
              <p class="problem" role="alert">
                {reason()}
              </p>
            </div>
          </div>
        </Screen>
      }
    >
      {(shared) => (
        <>
          {!params.link && <BackStep onBack={() => mutate()} />}
          <SharedItemScreen item={shared} />
        </>
      )}
    </Show>
  );
}
