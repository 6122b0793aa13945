import { type Accessor, createSignal, onCleanup } from 'solid-js';
import type { RaidCommand } from '../../ecs/raid/commands.ts';
import type { Force, Spell } from '../../ecs/raid/figures.ts';
import { isLand, isOnBorder, nearestSpot, type Spot } from '../../ecs/raid/grid.ts';
import type { RaidView } from '../../ecs/raid/view.ts';
import type { Refusal } from '../../ecs/result.ts';
import { type Card, cardInHand, isSpell, isTroop } from './cards.ts';
import type { Hold } from './map-gestures.ts';
import type { RaidSession } from './raid-session.ts';
import { troopName } from './words.ts';

/** The time between landings while a finger is held down. */
const LANDING_MS = 160;
/** Taps that come closer together than this are one run. */
const RUN_GAP_MS = 400;

/** The chosen card, and the orders that it gives. */
export interface CardOrders {
  chosen: Accessor<Card>;
  /** A spell that needs no aim is cast at once. */
  choose(card: Card): void;
  /** Uses the chosen card on a cell. The hero goes for `building` instead, where one is drawn there. */
  useAt(spot: Spot, building?: Spot): void;
  /** Lands one of the chosen troop after another, until the hold ends or the troop runs out. */
  keepLanding(spot: Spot, delay?: number): Hold | undefined;
  give(command: RaidCommand): void;
}

/** The order to land as near to a cell as the rules allow: at a gate in Classic, and on the shore in a Siege. */
function landingNear({ rules, figures }: RaidView, troop: Force, spot: Spot): RaidCommand {
  if (rules === 'siege')
    return { kind: 'deploy', troop, at: nearestSpot(spot, (...cell) => isOnBorder(figures.outline, ...cell)) };
  const distances = figures.gates.map(([row, column]) => Math.hypot(row - spot[0], column - spot[1]));
  return { kind: 'deploy', troop, gate: distances.indexOf(Math.min(...distances)) + 1 };
}

/** `say` is told why an order was refused. */
export function createCardOrders(
  session: Pick<RaidSession, 'view' | 'play' | 'sendHero'>,
  say: (words: string) => void,
): CardOrders {
  const { view } = session;
  const [troop, setTroop] = createSignal<Force>();
  const [spell, setSpell] = createSignal<Spell>();
  const chosen = (): Card => cardInHand(view(), troop(), spell());
  const report = (refusal: Refusal | undefined): void => refusal && say(refusal.reason);
  const give = (command: RaidCommand): void => report(session.play(command));
  let run: { card: Card; lastTap: number } | undefined;
  let landings: ReturnType<typeof setTimeout> | undefined;
  onCleanup(() => clearTimeout(landings));

  function choose(card: Card): void {
    run = undefined;
    if (!isSpell(card)) {
      setTroop(isTroop(card) ? card : undefined);
      setSpell(undefined);
    } else if (view().figures.aimedSpells && view().reserves[card] > 0) setSpell(card);
    else give({ kind: 'spell', spell: card });
  }

  /** A run of quick taps keeps to the card that it began with, so that one tap too many does not spend the next. */
  function cardForTap(): Card | undefined {
    const now = performance.now();
    run = { card: run && now - run.lastTap < RUN_GAP_MS ? run.card : chosen(), lastTap: now };
    if (run.card === chosen()) return run.card;
    if (isTroop(run.card)) say(`All your ${troopName(run.card)} have landed.`);
    return undefined;
  }

  function useAt(spot: Spot, building?: Spot): void {
    const card = cardForTap();
    if (!card) return;
    const land = nearestSpot(spot, (...cell) => isLand(view().figures.outline, ...cell)) ?? spot;
    if (isTroop(card)) give(landingNear(view(), card, spot));
    else if (isSpell(card)) give({ kind: 'spell', spell: card, at: land });
    else report(session.sendHero(building ?? land));
  }

  function keepLanding(start: Spot, delay = LANDING_MS): Hold | undefined {
    const held = cardForTap();
    if (!held || !isTroop(held)) return undefined;
    let spot = start;
    const end = (): void => clearTimeout(landings);
    const land = (wait: number): void => {
      if (!session.play(landingNear(view(), held, spot))) landings = setTimeout(land, wait, LANDING_MS);
    };
    end();
    land(delay);
    return { move: (to) => (spot = to), end };
  }

  return { chosen, choose, useAt, keepLanding, give };
}
