import { useNavigate, useParams, useSearchParams } from '@solidjs/router';
import { type Component, createResource, type JSX, onMount, Show } from 'solid-js';
import { hasRoute, JOIN_ROUTE, MOVE_ROUTE, packLink, unpackLink } from '../../ecs/link.ts';
import { unescapeLink } from '../../ecs/link-escapes.ts';
import { accept, type Result } from '../../ecs/result.ts';
import { readSharedFile, readSharedLink, type SharedItem } from '../../storage/shared-item.ts';
import { FileButton } from '../controls/file-button.tsx';
import { Screen } from '../controls/screen.tsx';
import { GAMES } from '../games.ts';
import { BackStep } from '../navigation/back.ts';
import { Viewer } from '../replay/viewer.tsx';
import { PUZZLE_LINK_PATTERN } from '../today/paths.ts';
import { takeShared } from './share-target.ts';

function SharedItemScreen({ item }: { item: SharedItem }): JSX.Element {
  if (item.kind === 'match') return <Viewer record={item.record} names={item.names} />;
  const [ItemScreen] = GAMES.flatMap((game) => game.sharedItemScreens?.[item.kind] ?? []) as Component<{
    item: SharedItem;
  }>[];
  return <ItemScreen item={item} />;
}

/** The path of an invitation or a move, however it was pasted. Undefined for any other link. */
async function findRemotePath(pasted: string): Promise<Result<string> | undefined> {
  const route = [JOIN_ROUTE, MOVE_ROUTE].find((each) => hasRoute(pasted, each));
  if (!route) return undefined;
  const contents = await unpackLink(pasted, route);
  const packed = contents.ok ? await packLink(contents.value) : contents;
  return packed.ok ? accept(route + packed.value) : packed;
}

/** Opens what a friend has sent: from the address, from a pasted link, from a file, or as another app shared it. */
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
    const patterns = [...GAMES.map(({ linkPattern }) => linkPattern), PUZZLE_LINK_PATTERN];
    const [path] = patterns.flatMap((pattern) => pattern?.exec(unescapeLink(box.value))?.[1] ?? []);
    const remote = await findRemotePath(box.value);
    if (remote?.ok === false) mutate(remote);
    else if (path || remote) navigate(remote?.value ?? path, { replace: true });
    else mutate(await readSharedLink(box.value));
  };
  const openFile = async (file: Blob): Promise<unknown> => mutate(await readSharedFile(file));
  const [query] = useSearchParams();
  onMount(async () => {
    const shared = query.shared ? await takeShared() : undefined;
    if (shared === undefined) return;
    if (shared instanceof Blob) await openFile(shared);
    else {
      box.value = shared;
      await openPasted();
    }
  });
  return (
    <Show
      when={item()}
      keyed
      fallback={
        <Screen title="Open a link">
          <div class="sheet">
            <div class="panel stack">
              <label class="field">
                Paste a link to a match, a village, an Arena battle or a voyage, or a friend’s invitation or move
                <textarea ref={box} rows="3" autocapitalize="off" spellcheck={false} />
              </label>
              <div class="row fill">
                <FileButton onFile={openFile}>Open a file</FileButton>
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
