import './battle.css';
import { createMemo, createSignal, For, type JSX, onCleanup, onMount, Show } from 'solid-js';
import type { Duel } from '../../ecs/duel/duel.ts';
import { stormPercent } from '../../ecs/duel/turn.ts';
import type { DuelView } from '../../ecs/duel/view.ts';
import { otherSeat, perSeat, SEATS, type Seat } from '../../ecs/seat.ts';
import { BattleScene, type Place } from '../../scenes/battle/battle-scene.ts';
import { bindKeys } from '../controls/keys.ts';
import { Log } from '../match/log.tsx';
import { MatchBar } from '../match/match-bar.tsx';
import type { Session } from '../match/session.ts';
import { skipOnPress } from '../match/skip.ts';
import { spriteOf } from '../monsters/looks.tsx';
import { isCalm } from '../state/settings.ts';
import { duelGuide } from './duel-guide.tsx';
import { DuelResult } from './duel-result.tsx';
import { narrate } from './narration.ts';
import { Orders } from './orders.tsx';
import { duelPresenter } from './presenter.ts';
import { TeamCard, TeamDialog } from './team-card.tsx';

const PLACES: Place[] = ['beach', 'grove', 'crater'];
const STORM_WARNING_ROUNDS = 4;

function weather({ round, rules }: DuelView): string {
  if (round >= rules.stormRound) return ` · Storm: ${stormPercent(rules, round)}% health`;
  return rules.stormRound - round <= STORM_WARNING_ROUNDS ? ` · Storm in round ${rules.stormRound}` : '';
}

export function Battle(props: { session: Session<Duel> }): JSX.Element {
  const { session } = props;
  const { names, view, viewer, mover, outcome } = session;
  const [inspected, setInspected] = createSignal<{ seat: Seat }>();
  const teams = perSeat((seat) => view().sides[seat].monsters.map(({ species }) => species));
  const lines = createMemo(() => session.history().map((event) => narrate(event, teams, names)));

  const host = (<div class="stage" />) as HTMLElement;
  const spots = perSeat((seat) => (<div class="spot" data-seat={seat} />) as HTMLElement);
  const scene = new BattleScene(host, spots, { pace: session.pace, isCalm });
  for (const seat of SEATS) {
    const { active, monsters } = view().sides[seat];
    if (active !== null && monsters[active].health > 0) scene.show(seat, spriteOf(teams[seat][active]));
  }
  onMount(() => scene.open(PLACES[session.saved.record.seed % PLACES.length]));
  onCleanup(() => scene.stage.close());
  session.presentWith(duelPresenter(scene, view));
  skipOnPress(session, scene.stage);
  bindKeys({ t: () => setInspected({ seat: viewer() }), f: () => setInspected({ seat: otherSeat(viewer()) }) });

  return (
    <main class="screen duel" classList={{ over: Boolean(outcome()) }}>
      <MatchBar
        guide={duelGuide(view().chart)}
        quitter={outcome() ? undefined : names[viewer()]}
        onGiveUp={session.giveUp}
      >
        <h1 data-seat={mover()} aria-live="polite">
          <span>{outcome() ? 'Battle over' : `${names[mover()]}’s turn`}</span>
          <small>{outcome() ? '' : `Round ${view().round}${weather(view())}`}</small>
        </h1>
      </MatchBar>
      <div class="battlefield" classList={{ stormy: view().round >= view().rules.stormRound }}>
        {host}
        {spots}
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
