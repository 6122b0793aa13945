import { type Accessor, createMemo, createSignal, onCleanup } from 'solid-js';
import type { RaidCommand } from '../../ecs/raid/commands.ts';
import type { Force, Spell } from '../../ecs/raid/figures.ts';
import { isLand, isOnBorder, nearestSpot, type Spot } from '../../ecs/raid/grid.ts';
import type { RaidView } from '../../ecs/raid/view.ts';
import type { Refusal } from '../../ecs/result.ts';
import { type Card, isSpell, isTroop, troopsLeft } from './cards.ts';
import type { Hold } from './map-gestures.ts';
import type { RaidSession } from './raid-session.ts';

/** The time between landings while a finger is held down. */
const LANDING_MS = 160;

/** The chosen card, and the orders that it gives. */
export interface CardOrders {
  chosen: Accessor<Card>;
  /** A spell that needs no aim is cast at once. One that is chosen again is put back. */
  choose(card: Card): void;
  /** Uses the chosen card on a cell. The hero goes for `building` instead, where one is drawn there. */
  useAt(spot: Spot, building?: Spot): void;
  /** Lands one troop after another, until the hold ends or the troop runs out. */
  keepLanding(troop: Force, spot: Spot, delay?: number): Hold;
  give(command: RaidCommand): void;
}

/** The order to land as near to a cell as the rules allow: at a gate in Classic, and on the shore in a Siege. */
export function landingNear({ rules, figures }: RaidView, troop: Force, spot: Spot): RaidCommand {
  if (rules === 'siege')
    return { kind: 'deploy', troop, at: nearestSpot(spot, (...cell) => isOnBorder(figures.outline, ...cell)) };
  const distances = figures.gates.map(([row, column]) => Math.hypot(row - spot[0], column - spot[1]));
  return { kind: 'deploy', troop, gate: distances.indexOf(Math.min(...distances)) + 1 };
}

/** `say` is told why an order was refused. */
export function createCardOrders(session: RaidSession, say: (words: string) => void): CardOrders {
  const { view } = session;
  const [troop, setTroop] = createSignal<Force>();
  const [spell, setSpell] = createSignal<Spell>();
  const chosen = createMemo((): Card => {
    const [aimed, picked] = [spell(), troop()];
    if (aimed && view().reserves[aimed] > 0) return aimed;
    if (!picked) return 'hero';
    return view().reserves[picked] > 0 ? picked : (troopsLeft(view(), picked).at(0) ?? 'hero');
  });
  const report = (refusal: Refusal | undefined): void => refusal && say(refusal.reason);
  const give = (command: RaidCommand): void => report(session.play(command));
  let landings = 0;
  onCleanup(() => clearTimeout(landings));

  function choose(card: Card): void {
    if (!isSpell(card)) {
      setTroop(isTroop(card) ? card : undefined);
      setSpell(undefined);
    } else if (view().figures.aimedSpells && view().reserves[card] > 0) setSpell(spell() === card ? undefined : card);
    else give({ kind: 'spell', spell: card });
  }

  function useAt(spot: Spot, building?: Spot): void {
    const card = chosen();
    const land = nearestSpot(spot, (...cell) => isLand(view().figures.outline, ...cell)) ?? spot;
    if (isTroop(card)) give(landingNear(view(), card, spot));
    else if (isSpell(card)) give({ kind: 'spell', spell: card, at: land });
    else report(session.sendHero(building ?? land));
  }

  function keepLanding(held: Force, start: Spot, delay = LANDING_MS): Hold {
    let spot = start;
    const end = (): void => clearTimeout(landings);
    const land = (wait: number): void => {
      if (!session.play(landingNear(view(), held, spot))) landings = window.setTimeout(land, wait, LANDING_MS);
    };
    end();
    land(delay);
    return { move: (to) => (spot = to), end };
  }

  return { chosen, choose, useAt, keepLanding, give };
}
