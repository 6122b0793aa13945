import { createResource, createSignal, type JSX, onMount, Show } from 'solid-js';
import type { GameTypes } from '../../ecs/game.ts';
import type { MatchRecord } from '../../ecs/record.ts';
import { Reel } from '../../ecs/reel.ts';
import { resume } from '../../ecs/replay.ts';
import { quote } from '../../ecs/schema.ts';
import { otherSeat, type Pair } from '../../ecs/seat.ts';
import { IconButton } from '../controls/icon.tsx';
import { caretLeftIcon, eyeIcon, trophyIcon } from '../controls/icons.ts';
import { bindKeys } from '../controls/keys.ts';
import { Unplayable } from '../match/unplayable.tsx';
import { ShareButton } from '../sharing/share-button.tsx';
import { settings } from '../state/settings.ts';
import { createProjector, type Theatre } from './projector.ts';
import { Transport } from './transport.tsx';

const THEATRES = new Map<string, () => Promise<{ theatre: unknown }>>([
  ['duel', () => import('../duel/duel-theatre.tsx')],
  ['fleet', () => import('../fleet/fleet-theatre.tsx')],
  ['raid', () => import('../raid/raid-theatre.tsx')],
]);

interface ViewerProps {
  record: MatchRecord;
  names: Pair<string>;
  onBack: () => void;
  /** Only a match that is stored here has a result screen, with its review. */
  onResult?: () => void;
}

function Screening(props: ViewerProps & { theatre: Theatre<GameTypes> }): JSX.Element {
  const { theatre, names, record } = props;
  const [speed, setSpeed] = createSignal(1);
  const projector = createProjector(theatre, new Reel(theatre.game, record), names, speed);
  const { viewer, outcome } = projector.showing;
  const changeSides = (): void => projector.viewAs(otherSeat(viewer()));
  const caption = (): string => {
    const ended = outcome();
    if (!ended) return `As seen by ${names[viewer()]}`;
    if (ended.winner === null) return 'A draw';
    return ended.resigned ? `${names[otherSeat(ended.winner)]} gave up` : `${names[ended.winner]} won`;
  };
  onMount(() => settings().speed === 'instant' || projector.toggle());
  bindKeys({ v: changeSides, escape: props.onBack });
  return (
    <theatre.Stage
      showing={projector.showing}
      seed={record.seed}
      cuts={projector.cuts}
      bar={
        <header class="bar match-bar">
          <IconButton svg={caretLeftIcon} label="Back" onClick={props.onBack} />
          <h1>
            {names.join(' vs ')}
            <small role="status">{caption()}</small>
          </h1>
          <Show when={props.onResult}>
            {(onResult) => <IconButton svg={trophyIcon} label="Result and review" onClick={onResult()} />}
          </Show>
          <IconButton svg={eyeIcon} label="See the other side’s view" onClick={changeSides} />
          <ShareButton noun="match" contents={async () => ({ ok: true, value: { names, ...record } })} />
        </header>
      }
      controls={<Transport playback={projector} speed={speed()} onSpeed={setSpeed} />}
    />
  );
}

/** Plays back a finished match of any game. One that no longer plays to its stored result shows that result instead. */
export function Viewer(props: ViewerProps): JSX.Element {
  const [screen] = createResource(async (): Promise<() => JSX.Element> => {
    const theatre = (await THEATRES.get(props.record.game)?.())?.theatre as Theatre<GameTypes> | undefined;
    const match = theatre && resume(theatre.game, props.record);
    if (theatre && match?.ok) return () => <Screening {...props} record={match.value.record()} theatre={theatre} />;
    const reason = match?.ok === false ? match.reason : `This release has no game called ${quote(props.record.game)}.`;
    return () => <Unplayable reason={reason} match={props} />;
  });
  return (
    <Show when={screen()} keyed>
      {(Loaded) => <Loaded />}
    </Show>
  );
}
