import { useNavigate, useParams } from '@solidjs/router';
import { createResource, type JSX, Match, Switch } from 'solid-js';
import type { Village } from '../../ecs/raid/village.ts';
import type { Result } from '../../ecs/result.ts';
import { readSharedFile, readSharedLink, type SharedItem } from '../../storage/shared-item.ts';
import { addVillage } from '../../storage/villages.ts';
import { FileButton } from '../controls/file-button.tsx';
import { Screen } from '../controls/screen.tsx';
import { HeroChoice } from '../raid/hero-choice.tsx';
import { startSiege } from '../raid/raiding.ts';
import { Viewer } from '../replay/viewer.tsx';
import { currentPlayer } from '../state/overview.ts';

/** It is not drawn here, since that would give its traps away. */
function Challenge(props: { village: Village }): JSX.Element {
  const navigate = useNavigate();
  const keep = (): unknown =>
    addVillage(props.village, currentPlayer()?.id ?? null).then(() => navigate('/raid/villages', { replace: true }));
  return (
    <Screen title="A village to raid">
      <div class="sheet">
        <div class="panel stack">
          <h2>{props.village.name}</h2>
          <HeroChoice />
          <div class="row fill">
            <button type="button" class="button" onClick={keep}>
              Keep it
            </button>
            <button type="button" class="button main" onClick={async () => navigate(await startSiege(props.village))}>
              Raid it
            </button>
          </div>
        </div>
      </div>
    </Screen>
  );
}

/** Opens what a friend has sent: from the address, from a pasted link, or from a file. */
export default function OpenScreen(): JSX.Element {
  const navigate = useNavigate();
  const params = useParams<{ link?: string }>();
  /** A battle belongs in Arena's editor, which can undo loading it. */
  const route = (item: Result<SharedItem>): Result<SharedItem> => {
    if (item.ok && item.value.kind === 'battle')
      navigate('/arena', { replace: true, state: { battle: item.value.battle } });
    return item;
  };
  const [opened, { mutate }] = createResource(
    () => params.link,
    (link) => readSharedLink(link).then(route),
  );
  const itemOf = <Kind extends SharedItem['kind']>(kind: Kind): (SharedItem & { kind: Kind }) | undefined => {
    const item = opened();
    return item?.ok && item.value.kind === kind ? (item.value as SharedItem & { kind: Kind }) : undefined;
  };
  const reason = (): string => {
    const item = opened();
    return item?.ok === false ? item.reason : '';
  };
  let box!: HTMLTextAreaElement;
  const openPasted = async (): Promise<void> => {
    const voyage = /#(\/voyage\?seed=\d+(&tier=\d+)?)/.exec(box.value)?.[1];
    if (voyage) navigate(voyage, { replace: true });
    else mutate(route(await readSharedLink(box.value)));
  };
  return (
    <Switch
      fallback={
        <Screen title="Open a link">
          <div class="sheet">
            <div class="panel stack">
              <label class="field">
                Paste a link to a match, a village, an Arena battle or a voyage
                <textarea ref={box} rows="3" autocapitalize="off" spellcheck={false} />
              </label>
              <div class="row fill">
                <FileButton onFile={async (file) => mutate(route(await readSharedFile(file)))}>Open a file</FileButton>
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
      <Match when={itemOf('match')} keyed>
        {({ record, names }) => <Viewer record={record} names={names} onBack={() => navigate('/')} />}
      </Match>
      <Match when={itemOf('village')} keyed>
        {({ village }) => <Challenge village={village} />}
      </Match>
    </Switch>
  );
}
