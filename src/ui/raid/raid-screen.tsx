import './raid-screen.css';
import { createMemo, createSignal, Index, type JSX, onCleanup, Show } from 'solid-js';
import type { RaidEvent } from '../../ecs/raid/events.ts';
import type { Raid } from '../../ecs/raid/raid.ts';
import type { RaidSetup } from '../../ecs/raid/setup.ts';
import { createBrief } from '../controls/brief.ts';
import type { OpenMatch } from '../match/autosaver.ts';
import { createDueTip } from '../match/tips.ts';
import { settings } from '../state/settings.ts';
import { bindRaidKeys } from './bind-raid-keys.ts';
import { createCardOrders } from './card-orders.ts';
import { CardRow } from './card-row.tsx';
import { type Card, isSpell } from './cards.ts';
import { createCoach } from './coach.ts';
import { GateButtons } from './gate-buttons.tsx';
import { describeDefence } from './piece-words.ts';
import { awaited, cursorWords, type Prompt, type Situation } from './prompts.ts';
import { RaidBar } from './raid-bar.tsx';
import { createRaidMap } from './raid-map.tsx';
import { RaidResult } from './raid-result.tsx';
import { type Clock, createRaidSession } from './raid-session.ts';
import { Steering } from './touch-controls.tsx';
import { narrate } from './words.ts';

const REFUSAL_MS = 2500;
const CLOCK_WORDS: Record<Clock, string> = {
  waiting: 'The clock starts with your first order.',
  paused: 'Paused. You can still give orders.',
  running: '',
};

/** The map fills the screen, and the controls lie over its edges. */
export function RaidScreen(props: { open: OpenMatch<Raid> }): JSX.Element {
  const [lines, setLines] = createSignal(props.open.events.flatMap(narrate));
  const [events, setEvents] = createSignal<RaidEvent[]>([]);
  const session = createRaidSession(props.open, (happened) => {
    scene.showEvents(happened);
    if (happened.length > 0) setEvents(happened);
    const news = happened.flatMap(narrate);
    if (news.length > 0) setLines([...lines(), ...news]);
  });
  const { view, clock, outcome } = session;
  const refusal = createBrief<string>(REFUSAL_MS);
  const orders = createCardOrders(session, refusal.show);
  // This observer is made before the stage's own, so a resized stage is built with its new insets.
  const [field, setField] = createSignal(new DOMRect());
  const resizes = new ResizeObserver(([{ target }]) => {
    const { top, right, bottom, left } = setField(scene.stage.boxOf(target));
    const { clientWidth, clientHeight } = map;
    scene.insets = { top, left, right: clientWidth - right, bottom: clientHeight - bottom };
  });
  onCleanup(() => resizes.disconnect());
  const { scene, element: map, inspected, hasCursor } = createRaidMap(session, orders);
  const choose = (card: Card): void => {
    orders.choose(card);
    if (card === 'hero') scene.framing = 'fight';
  };
  const keys = bindRaidKeys(session, orders, () => choose('hero'));

  const situation = createMemo(
    (): Situation => ({
      view: view(),
      events: events(),
      chosen: orders.chosen(),
      isHeroBusy: session.isHeroBusy(),
      isInspecting: Boolean(inspected()),
    }),
  );
  const lesson = createCoach(situation, (session.saved.record.setup as RaidSetup).conquest === 1);
  const tip = createDueTip(() => ({ view: view(), hasBegun: view().ticks > 0 }));
  const prompt = createMemo((): Prompt => {
    const defence = inspected();
    const answer = refusal.value() ?? (defence && describeDefence(view().figures, defence));
    if (answer) return { words: answer };
    if (hasCursor()) return { words: `${clock() === 'paused' ? 'Paused. ' : ''}${cursorWords(orders.chosen())}` };
    const advice =
      clock() === 'paused' && !isSpell(orders.chosen()) ? undefined : (awaited(situation()) ?? tip() ?? lesson());
    return advice ?? { words: CLOCK_WORDS[clock()] };
  });
  const words = createMemo(() => prompt().words);

  return (
    <main class="screen raid">
      <RaidBar session={session} scene={scene} keys={keys} lines={lines()} isAiming={isSpell(orders.chosen())} />
      {map}
      <div class="uncovered" ref={(element) => resizes.observe(element)} />
      <Show
        when={outcome()}
        fallback={
          <>
            <GateButtons
              session={session}
              orders={orders}
              scene={scene}
              field={field()}
              isPointedAt={prompt().pointsAt === 'gates'}
            />
            <p class="prompt" role="status">
              <Show when={words()} keyed>
                {(shown) => <span>{shown}</span>}
              </Show>
            </p>
            <CardRow session={session} chosen={orders.chosen()} pointedAt={prompt().pointsAt} onChoose={choose} />
            <Show when={settings().stick}>
              <Steering session={session} />
            </Show>
          </>
        }
      >
        {(ending) => <RaidResult saved={session.saved} ending={ending()} view={view()} />}
      </Show>
      <div class="visually-hidden" role="log" aria-label="Match log">
        <Index each={lines()}>{(line) => <p>{line()}</p>}</Index>
      </div>
    </main>
  );
}
