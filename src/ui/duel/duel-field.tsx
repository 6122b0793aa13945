import './battle.css';
import { createComputed, createMemo, createSignal, For, type JSX, on, Show, useContext } from 'solid-js';
import type { Duel } from '../../ecs/duel/duel.ts';
import type { DuelEvent } from '../../ecs/duel/events.ts';
import { PATTERN_SEAT } from '../../ecs/duel/pattern.ts';
import { otherSeat, perSeat, SEATS, type Seat } from '../../ecs/seat.ts';
import type { Place } from '../../scenes/battle/battle-scene.ts';
import type { Stage } from '../../scenes/stage.ts';
import { bindKeys } from '../keys/layers.ts';
import { Log } from '../match/log.tsx';
import type { MatchDisplay } from '../match/match-display.ts';
import { PurposeContext } from '../match/purpose.ts';
import { createBattlefield } from '../monsters/battlefield.tsx';
import { isBoss, spriteOf } from '../monsters/looks.tsx';
import { pace } from '../state/settings.ts';
import { DUEL_KEYS } from './duel-keys.ts';
import { createFlashes } from './flashes.ts';
import { Intent } from './intent.tsx';
import { MATCH_UP_WORDS, narrate } from './narration.ts';
import { conditionOf, duelPresenter } from './presenter.ts';
import { TeamCard, TeamDialog } from './team-card.tsx';
import { TraitFlashes } from './traits.tsx';

const PLACES: Place[] = ['beach', 'grove', 'crater'];
/** Traits can bring thousands of events, so the log keeps only the latest. A battle without them has far fewer. */
const LOG_LINES = 600;

/** Shows the last hit's damage and match-up under the monster that took it, for when animations are off. */
function LastBlow(props: { seat: Seat; drawnSeat: Seat; active: number | null; history: DuelEvent[] }): JSX.Element {
  const blow = (): string | undefined => {
    const latest = props.history.findLastIndex(
      (event) =>
        ['used', 'guarded', 'lost-turn', 'entered'].includes(event.kind) &&
        'who' in event &&
        event.who.seat !== props.seat,
    );
    const hit = props.history
      .slice(latest)
      .find((event) => event.kind === 'hit' && event.who.seat === props.seat && event.who.slot === props.active);
    return hit?.kind === 'hit' ? `−${hit.damage} ${MATCH_UP_WORDS[hit.matchUp]}` : undefined;
  };
  return (
    <Show when={blow()}>
      <p class="last-blow" data-seat={props.drawnSeat}>
        {blow()}
      </p>
    </Show>
  );
}

interface DuelFieldProps {
  display: MatchDisplay<Duel>;
  /** The seed chooses the background, unless the match's purpose does. */
  seed: number;
  drawnSeat?: (seat: Seat) => Seat;
  /** Changes when a replay jumps. */
  jumps?: () => number;
  onStage?: (stage: Stage) => void;
}

/** The scene, both teams' cards and the log. */
export function DuelField(props: DuelFieldProps): JSX.Element {
  const { display, drawnSeat = (seat) => seat } = props;
  const { names, view, viewer, mover, outcome } = display;
  const [inspected, setInspected] = createSignal<{ seat: Seat }>();
  const teams = perSeat((seat) => view().sides[seat].monsters.map(({ species }) => species));
  const hasPatterns = view().sides[PATTERN_SEAT].monsters.some(({ pattern }) => pattern);
  const log = createMemo(() => {
    const history = display.history();
    const skipped = Math.max(0, history.length - LOG_LINES);
    return { skipped, lines: history.slice(skipped).map((event) => narrate(event, teams, names)) };
  });

  // A replay that came by a link has no purpose.
  const place = useContext(PurposeContext)?.place ?? PLACES[props.seed % PLACES.length];
  const { scene, elements } = createBattlefield(place, display.pace, perSeat(drawnSeat));
  const showFighters = (): void => {
    scene.stage.skip();
    for (const seat of SEATS) {
      const { active, monsters } = view().sides[seat];
      if (active === null || monsters[active].health === 0) scene.show(seat, null);
      else scene.show(seat, spriteOf(teams[seat][active]), isBoss(teams[seat][active]));
    }
  };
  createComputed(on(() => props.jumps?.(), showFighters));
  createComputed(() => {
    for (const seat of SEATS) scene.setCondition(seat, conditionOf(view(), seat, outcome()));
  });
  const flashes = perSeat(() => createFlashes(scene.stage));
  display.presentWith(duelPresenter(scene, view, (seat, trait) => flashes[seat].flash(trait)));
  props.onStage?.(scene.stage);
  bindKeys(DUEL_KEYS, { inspect: (index) => setInspected({ seat: index === 0 ? viewer() : otherSeat(viewer()) }) });

  return (
    <>
      <div
        class="battlefield"
        classList={{
          patterned: hasPatterns,
          'has-boss': teams[PATTERN_SEAT].some(isBoss),
          stormy: view().round >= view().rules.stormRound,
        }}
      >
        {elements}
        <For each={SEATS}>
          {(seat) => (
            <TeamCard
              seat={drawnSeat(seat)}
              name={names[seat]}
              side={view().sides[seat]}
              isToMove={!outcome() && mover() === seat}
              isFoe={seat !== viewer()}
              acting={flashes[seat].acting()}
              onInspect={() => setInspected({ seat })}
            />
          )}
        </For>
        <Show when={hasPatterns && !outcome()}>
          <Intent view={view()} />
        </Show>
        <For each={SEATS}>{(seat) => <TraitFlashes seat={drawnSeat(seat)} acting={flashes[seat].acting()} />}</For>
        <Show when={pace() === 0 && !outcome()}>
          <For each={SEATS}>
            {(seat) => (
              <LastBlow
                seat={seat}
                drawnSeat={drawnSeat(seat)}
                active={view().sides[seat].active}
                history={display.history()}
              />
            )}
          </For>
        </Show>
      </div>
      <Log lines={log().lines} skipped={log().skipped} />
      <Show when={inspected()} keyed>
        {({ seat }) => (
          <TeamDialog seat={seat} name={names[seat]} side={view().sides[seat]} onClose={() => setInspected()} />
        )}
      </Show>
    </>
  );
}
