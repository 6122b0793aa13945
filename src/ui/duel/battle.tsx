import './battle.css';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import type { Duel } from '../../ecs/duel/duel.ts';
import type { DuelEvent } from '../../ecs/duel/events.ts';
import { stormPercent } from '../../ecs/duel/turn.ts';
import type { DuelView } from '../../ecs/duel/view.ts';
import { otherSeat, perSeat, SEATS, type Seat } from '../../ecs/seat.ts';
import type { Place } from '../../scenes/battle/battle-scene.ts';
import { bindKeys } from '../controls/keys.ts';
import { Log } from '../match/log.tsx';
import { MatchBar, WhoseTurn } from '../match/match-bar.tsx';
import type { Session } from '../match/session.ts';
import { skipOnPress } from '../match/skip.ts';
import { createBattlefield } from '../monsters/battlefield.tsx';
import { spriteOf } from '../monsters/looks.tsx';
import { pace } from '../state/settings.ts';
import { duelGuide } from './duel-guide.tsx';
import { DuelResult } from './duel-result.tsx';
import { MATCH_UP_WORDS, narrate } from './narration.ts';
import { Orders } from './orders.tsx';
import { duelPresenter } from './presenter.ts';
import { TeamCard, TeamDialog } from './team-card.tsx';

const PLACES: Place[] = ['beach', 'grove', 'crater'];
const STORM_WARNING_ROUNDS = 4;

function weather({ round, rules }: DuelView): string {
  if (round >= rules.stormRound) return ` · Storm: ${stormPercent(rules, round)}% health`;
  return rules.stormRound - round <= STORM_WARNING_ROUNDS ? ` · Storm in round ${rules.stormRound}` : '';
}

/** With no animation to say it, the latest blow's verdict stays under the monster that took it. */
function LastBlow(props: { seat: Seat; history: DuelEvent[] }): JSX.Element {
  const blow = (): string | undefined => {
    const latest = props.history.findLastIndex(
      (event) =>
        ['used', 'lost-turn', 'entered'].includes(event.kind) && 'who' in event && event.who.seat !== props.seat,
    );
    const hit = props.history.slice(latest).find((event) => event.kind === 'hit' && event.who.seat === props.seat);
    return hit?.kind === 'hit' ? `−${hit.damage} ${MATCH_UP_WORDS[hit.matchUp]}` : undefined;
  };
  return (
    <Show when={blow()}>
      <p class="last-blow" data-seat={props.seat}>
        {blow()}
      </p>
    </Show>
  );
}

export function Battle(props: { session: Session<Duel> }): JSX.Element {
  const { session } = props;
  const { names, view, viewer, mover, outcome } = session;
  const [inspected, setInspected] = createSignal<{ seat: Seat }>();
  const teams = perSeat((seat) => view().sides[seat].monsters.map(({ species }) => species));
  const lines = createMemo(() => session.history().map((event) => narrate(event, teams, names)));

  const { scene, elements } = createBattlefield(PLACES[session.saved.record.seed % PLACES.length], session.pace);
  for (const seat of SEATS) {
    const { active, monsters } = view().sides[seat];
    if (active !== null && monsters[active].health > 0) scene.show(seat, spriteOf(teams[seat][active]));
  }
  session.presentWith(duelPresenter(scene, view));
  skipOnPress(session, scene.stage);
  bindKeys({ t: () => setInspected({ seat: viewer() }), f: () => setInspected({ seat: otherSeat(viewer()) }) });

  return (
    <main class="screen duel" classList={{ over: Boolean(outcome()) }}>
      <MatchBar guide={duelGuide(view().chart)} session={session}>
        <h1 data-seat={mover()} aria-live="polite">
          <Show when={!outcome()} fallback="Battle over">
            <WhoseTurn name={names[mover()]} />
          </Show>
          <small>{outcome() ? '' : `Round ${view().round}${weather(view())}`}</small>
        </h1>
      </MatchBar>
      <div class="battlefield" classList={{ stormy: view().round >= view().rules.stormRound }}>
        {elements}
        <For each={SEATS}>
          {(seat) => (
            <TeamCard
              seat={seat}
              name={names[seat]}
              side={view().sides[seat]}
              isToMove={!outcome() && mover() === seat}
              onInspect={() => setInspected({ seat })}
            />
          )}
        </For>
        <Show when={pace() === 0 && !outcome()}>
          <For each={SEATS}>{(seat) => <LastBlow seat={seat} history={session.history()} />}</For>
        </Show>
      </div>
      <Log lines={lines()} />
      <Show when={outcome()} fallback={<Orders session={session} />}>
        {(ended) => <DuelResult session={session} outcome={ended()} />}
      </Show>
      <Show when={inspected()} keyed>
        {({ seat }) => (
          <TeamDialog seat={seat} name={names[seat]} side={view().sides[seat]} onClose={() => setInspected()} />
        )}
      </Show>
    </main>
  );
}
