import { type Species, TEAM_SIZE } from '../../ecs/duel/roster.ts';
import { share } from './figures.ts';
import { drawLineUp, ordersOf, wagersOf } from './pit.ts';
import { RELICS, type Relic, termsOf } from './relics.ts';
import { notInCrew, randomFor, type Step, stopOf, type Voyage } from './state.ts';

const RELICS_OFFERED = 3;
const RELICS_FOR_SALE = 2;

/** `mate`, `ship` and `replacing` are places in their lists. */
export type Choice =
  | { kind: 'sail'; lane: number }
  | { kind: 'recruit'; id: string; replacing?: number }
  | { kind: 'relic'; id: string }
  | { kind: 'heal'; mate: number }
  | { kind: 'repair'; ship: number }
  | { kind: 'wager'; order: number[]; gold: number }
  /** Declines what is on offer, or leaves the harbour. */
  | { kind: 'pass' };

export function drawRelics(voyage: Voyage, count: number = RELICS_OFFERED): Relic[] {
  return randomFor(voyage, 'relics')
    .shuffle(RELICS)
    .filter(({ id }) => voyage.relics.every((held) => held.id !== id))
    .slice(0, count);
}

export function openLanes(voyage: Voyage): number[] {
  return voyage.route.length === 0 ? [...voyage.chart[0].keys()] : stopOf(voyage).leads;
}

/** The gold that a kind of choice costs now, which is 0 outside a harbour. */
export function priceOf(voyage: Voyage, kind: Choice['kind']): number {
  const prices: Partial<Record<Choice['kind'], number>> = voyage.step.kind === 'harbour' ? voyage.rules.prices : {};
  return share(share(prices[kind] ?? 0, voyage.tier.pricePercent), termsOf(voyage).pricePercent);
}

function recruitChoices(monsters: Species[], { crew }: Voyage): Choice[] {
  if (crew.length < TEAM_SIZE) return monsters.map(({ id }) => ({ kind: 'recruit', id }));
  return monsters.flatMap(({ id }) => crew.map((_, replacing): Choice => ({ kind: 'recruit', id, replacing })));
}

function relicChoices(relics: Relic[]): Choice[] {
  return relics.map(({ id }) => ({ kind: 'relic', id }));
}

/** Every choice that may be made now. None in a battle, or once the voyage is over. */
export function choicesOf(voyage: Voyage): Choice[] {
  const { step, crew, ships, gold } = voyage;
  switch (step.kind) {
    case 'muster':
      return recruitChoices(step.recruits, voyage);
    case 'sail':
      return openLanes(voyage).map((lane) => ({ kind: 'sail', lane }));
    case 'spoils':
      return [
        ...(step.recruits.length > 0 ? recruitChoices(step.recruits, voyage) : relicChoices(step.relics)),
        { kind: 'pass' },
      ];
    case 'pit':
      return [
        ...ordersOf(voyage).flatMap((order) =>
          wagersOf(voyage).map((wager): Choice => ({ kind: 'wager', order, gold: wager })),
        ),
        { kind: 'pass' },
      ];
    case 'harbour': {
      const wares: Choice[] = [
        ...crew.flatMap(({ wounds }, mate): Choice[] => (wounds > 0 ? [{ kind: 'heal', mate }] : [])),
        ...ships.flatMap(({ isSunk }, ship): Choice[] => (isSunk ? [{ kind: 'repair', ship }] : [])),
        ...recruitChoices(step.recruits, voyage),
        ...relicChoices(step.relics),
      ];
      return [...wares.filter(({ kind }) => priceOf(voyage, kind) <= gold), { kind: 'pass' }];
    }
    default:
      return [];
  }
}

function stepOnArrival(voyage: Voyage): Step {
  const { kind, monsters } = stopOf(voyage);
  if (kind === 'isle') return { kind: 'duel', stars: 0 };
  if (kind === 'stronghold') return { kind: 'raid' };
  if (kind === 'pit') return { kind: 'pit', lineUp: drawLineUp(voyage) };
  if (kind !== 'harbour') return { kind: 'fleet' };
  return { kind: 'harbour', recruits: notInCrew(monsters, voyage), relics: drawRelics(voyage, RELICS_FOR_SALE) };
}

function sail(voyage: Voyage, lane: number): void {
  const { restPercent } = termsOf(voyage);
  for (const mate of voyage.crew) mate.wounds = Math.max(0, mate.wounds - share(mate.species.health, restPercent));
  voyage.route.push(lane);
  voyage.step = stepOnArrival(voyage);
}

/** The wounds that a recruit joins with: some if it was just defeated, and otherwise none. */
export function recruitWounds({ step, rules }: Voyage, { health }: Species): number {
  return step.kind === 'spoils' ? Math.min(health - 1, share(health, rules.recruitWoundsPercent)) : 0;
}

function withId<Item extends { id: string }>(offer: Item[], wanted: string): Item[] {
  return offer.filter(({ id }) => id === wanted);
}

function recruit(voyage: Voyage, id: string, replacing = voyage.crew.length): void {
  const { step, crew } = voyage;
  if (!('recruits' in step)) return;
  const [species] = withId(step.recruits, id);
  const replaced = crew.at(replacing)?.species.name;
  crew[replacing] = { species, wounds: recruitWounds(voyage, species) };
  voyage.news.push({ kind: 'joined', monster: species.name, ...(replaced && { replaced }) });
  if (step.kind === 'harbour') step.recruits = step.recruits.filter((other) => other !== species);
  else pass(voyage);
}

function takeRelic(voyage: Voyage, id: string): void {
  const { step } = voyage;
  if (!('relics' in step)) return;
  voyage.relics.push(...withId(step.relics, id));
  if (step.kind === 'harbour') step.relics = step.relics.filter((other) => other.id !== id);
  else voyage.step = { kind: 'sail' };
}

function pass(voyage: Voyage): void {
  const { step } = voyage;
  if (step.kind === 'spoils' && step.recruits.length > 0 && step.relics.length > 0) step.recruits = [];
  else voyage.step = { kind: 'sail' };
}

/** Changes the voyage in place. The choice must be one of `choicesOf`. */
export function choose(voyage: Voyage, choice: Choice): void {
  const { step } = voyage;
  voyage.gold -= priceOf(voyage, choice.kind);
  switch (choice.kind) {
    case 'sail':
      sail(voyage, choice.lane);
      break;
    case 'recruit':
      recruit(voyage, choice.id, choice.replacing);
      break;
    case 'relic':
      takeRelic(voyage, choice.id);
      break;
    case 'heal':
      voyage.crew[choice.mate].wounds = 0;
      break;
    case 'repair':
      voyage.ships[choice.ship].isSunk = false;
      break;
    case 'wager':
      if (step.kind === 'pit')
        voyage.step = { kind: 'arena', lineUp: step.lineUp, order: choice.order, wager: choice.gold };
      break;
    case 'pass':
      pass(voyage);
  }
}
