import { createResource, createSignal, type JSX, onMount, Show } from 'solid-js';
import type { GameTypes } from '../../ecs/game.ts';
import type { MatchRecord } from '../../ecs/record.ts';
import { resume } from '../../ecs/replay.ts';
import { ReplayCursor } from '../../ecs/replay-cursor.ts';
import { quote } from '../../ecs/schema.ts';
import { otherSeat, type Pair } from '../../ecs/seat.ts';
import { IconButton } from '../controls/icon.tsx';
import { caretLeftIcon, eyeIcon, trophyIcon } from '../controls/icons.ts';
import { gameNamed } from '../games.ts';
import { COMMON_KEYS } from '../keys/key-map.ts';
import { KeysDialog } from '../keys/keys-dialog.tsx';
import { bindKeys } from '../keys/layers.ts';
import { Unplayable } from '../match/unplayable.tsx';
import { useBack } from '../navigation/back.ts';
import { ShareButton } from '../sharing/share-button.tsx';
import { settings } from '../state/settings.ts';
import { PlaybackControls } from './playback-controls.tsx';
import { REPLAY_KEYS } from './replay-keys.ts';
import { createReplayPlayer, type ReplayAdapter } from './replay-player.ts';

interface ViewerProps {
  record: MatchRecord;
  names: Pair<string>;
  /** Where Back leads when no screen came before this one. */
  parent?: string;
  /** Only a match that is stored here has a result screen, with its review. */
  onResult?: () => void;
}

function Replay(props: ViewerProps & { replayAdapter: ReplayAdapter<GameTypes> }): JSX.Element {
  const { replayAdapter, names, record } = props;
  const back = useBack(props.parent);
  const [speed, setSpeed] = createSignal(1);
  const player = createReplayPlayer(replayAdapter, new ReplayCursor(replayAdapter.game, record), names, speed);
  const { viewer, outcome } = player.display;
  const changeSides = (): void => player.viewAs(otherSeat(viewer()));
  const caption = (): string => {
    const ended = outcome();
    if (!ended) return `As seen by ${names[viewer()]}`;
    if (ended.winner === null) return 'A draw';
    if (ended.resigned) return `${names[otherSeat(ended.winner)]} gave up`;
    return replayAdapter.describeEnd?.(player.display.view()) ?? `${names[ended.winner]} won`;
  };
  onMount(() => settings().speed === 'instant' || player.toggle());
  const [showsKeys, setShowsKeys] = createSignal(false);
  bindKeys(REPLAY_KEYS, { changeSides });
  bindKeys(COMMON_KEYS, { back, help: () => setShowsKeys(true) });
  return (
    <replayAdapter.ReplayScreen
      display={player.display}
      record={record}
      jumps={player.jumps}
      bar={
        <header class="bar match-bar">
          <IconButton svg={caretLeftIcon} label="Back" onClick={back} />
          <h1>
            {names.join(' vs ')}
            <small role="status">{caption()}</small>
          </h1>
          <Show when={props.onResult}>
            {(onResult) => <IconButton svg={trophyIcon} label="Result and review" onClick={onResult()} />}
          </Show>
          <IconButton svg={eyeIcon} label="See the other side’s view" onClick={changeSides} />
          <ShareButton noun="match" contents={async () => ({ ok: true, value: { names, ...record } })} />
          <Show when={showsKeys()}>
            <KeysDialog keys={REPLAY_KEYS} onClose={() => setShowsKeys(false)} />
          </Show>
        </header>
      }
      controls={<PlaybackControls playback={player} speed={speed()} onSpeed={setSpeed} />}
    />
  );
}

/** Plays back a finished match of any game. One that no longer plays to its stored result shows that result instead. */
export function Viewer(props: ViewerProps): JSX.Element {
  const [screen] = createResource(async (): Promise<() => JSX.Element> => {
    const replayAdapter = (await gameNamed(props.record.game)?.matches?.loadReplay())?.replayAdapter as
      | ReplayAdapter<GameTypes>
      | undefined;
    const match = replayAdapter && resume(replayAdapter.game, props.record);
    if (replayAdapter && match?.ok)
      return () => <Replay {...props} record={match.value.record()} replayAdapter={replayAdapter} />;
    const reason = match?.ok === false ? match.reason : `This release has no game called ${quote(props.record.game)}.`;
    return () => <Unplayable reason={reason} match={props} />;
  });
  return (
    <Show when={screen()} keyed>
      {(Loaded) => <Loaded />}
    </Show>
  );
}
