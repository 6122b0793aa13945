// Draws what is offered: upgrades, relics and recruits, by themselves or as a harbour's wares.
import { type Species, TEAM_SIZE } from '../../../ecs/duel/roster.ts';
import type { Random } from '../../../ecs/random.ts';
import { altered } from '../alterations.ts';
import type { Change, Draft, Option } from '../change.ts';
import { EVOLUTIONS, RELICS, ROSTER, UPGRADES } from '../content/content.ts';
import { FIGURES } from '../content/figures.ts';
import { unknownTypesIn } from '../content/named-types.ts';
import { canTake, MAX_UPGRADES, type Mate, type Upgrade, upgraded } from '../mate.ts';
import { termsOf } from '../modifiers.ts';
import type { Relic } from '../relic.ts';
import { share, sum } from '../share.ts';
import { largestWreck } from '../ships.ts';
import { notInCrew, randomFor, type Voyage } from '../state.ts';

const MOST_OFFERS = 5;
const HARBOUR = { relics: 2, upgrades: 2, healPercent: 35, hull: 5 };

/** The name and the drawing of a monster's evolved form, if it has one. */
export function evolvedLook(id: string): { name: string; sprite: string } | undefined {
  return Object.hasOwn(EVOLUTIONS.forms, id) ? { name: EVOLUTIONS.forms[id].name, sprite: `${id}-evolved` } : undefined;
}

/** Nothing is offered that names a type which is newer than the voyage's type chart. */
function suits({ rules }: Voyage, content: unknown): boolean {
  return unknownTypesIn(content, rules.typeChart).length === 0;
}

function shuffledUpgrades(voyage: Voyage, random: Random): Upgrade[] {
  return random.shuffle(UPGRADES).filter((upgrade) => suits(voyage, upgrade));
}

function evolutionFor(id: string): Upgrade | undefined {
  const look = evolvedLook(id);
  if (!look) return undefined;
  const form = [
    { at: 'species.name', set: look.name },
    { at: 'species.sprite', set: look.sprite },
    { at: 'species.traits', append: EVOLUTIONS.forms[id].trait },
  ];
  return { id, name: look.name, alters: [...EVOLUTIONS.growth, ...form] };
}

function evolutionOf(voyage: Voyage, { species: { id }, isEvolved }: Mate): Upgrade | undefined {
  const evolution = isEvolved ? undefined : evolutionFor(id);
  return evolution && suits(voyage, EVOLUTIONS.forms[id]) ? evolution : undefined;
}

/** A monster as evolving alone would leave it, with no upgrade. */
export function evolvedForm(species: Species): Species | undefined {
  const evolution = evolutionFor(species.id);
  return evolution && altered({ species: { traits: [], ...species } }, evolution.alters).species;
}

export function newMate({ rules }: Voyage, species: Species): Mate {
  const power = rules.powers[species.type];
  const fresh = { wounds: 0, siegePercent: 100, upgrades: [], isEvolved: false };
  return altered({ species: { traits: [], ...species }, ...(power && { power }), ...fresh }, FIGURES.recruits);
}

/** Today's monsters, less any that the crew has. */
export function strangers(voyage: Voyage): Species[] {
  return notInCrew(ROSTER.monsters, voyage).filter((species) => suits(voyage, species));
}

/** A recruit comes with as many upgrades as a full crew has each, so that a late one can keep up. */
export function drawRecruit(voyage: Voyage, species: Species, extra: number, random: Random): Mate {
  const matched = Math.floor(sum(voyage.crew.map(({ upgrades }) => upgrades.length)) / TEAM_SIZE);
  const count = Math.min(MAX_UPGRADES, matched + extra);
  let mate = newMate(voyage, species);
  for (const upgrade of shuffledUpgrades(voyage, random)) {
    if (mate.upgrades.length === count) break;
    const evolution = evolutionOf(voyage, mate);
    if (canTake(mate, upgrade, evolution)) mate = upgraded(mate, upgrade, evolution);
  }
  return mate;
}

/** Different upgrades, dealt round the crew. */
function drawUpgrades(voyage: Voyage, count: number, random: Random): Change[] {
  const pile = shuffledUpgrades(voyage, random);
  const mates = random.shuffle(voyage.crew.filter(({ upgrades }) => upgrades.length < MAX_UPGRADES));
  return Array.from({ length: mates.length > 0 ? count : 0 }).flatMap((_, turn): Change[] => {
    const mate = mates[turn % mates.length];
    const evolution = evolutionOf(voyage, mate);
    const place = pile.findIndex((upgrade) => canTake(mate, upgrade, evolution));
    if (place < 0) return [];
    return [
      { kind: 'upgrade', monster: mate.species.id, upgrade: pile.splice(place, 1)[0], ...(evolution && { evolution }) },
    ];
  });
}

/** Today's relics, as a voyage would store them. */
export function relicsOnOffer(voyage: Voyage): Relic[] {
  const barred = [...voyage.lockedRelics, ...voyage.relics.map(({ id }) => id)];
  return RELICS.filter((relic) => !barred.includes(relic.id) && suits(voyage, relic)).map(
    ({ feat: _, ...relic }) => relic,
  );
}

function drawRelics(voyage: Voyage, count: number, random: Random): Change[] {
  return random
    .shuffle(relicsOnOffer(voyage))
    .slice(0, count)
    .map((relic) => ({ kind: 'relic', relic }));
}

/** The beaten come first, and still have some wounds. */
function drawRecruits(
  voyage: Voyage,
  { beaten = [], extra = 0 }: Omit<Draft, 'kind' | 'of'>,
  count: number,
  random: Random,
): Change[] {
  const wasBeaten = ({ id }: Species): number => Number(beaten.includes(id));
  return random
    .shuffle(strangers(voyage))
    .sort((one, other) => wasBeaten(other) - wasBeaten(one))
    .slice(0, count)
    .map((species) => {
      const mate = drawRecruit(voyage, species, extra, random);
      const { health } = mate.species;
      const wounds = Math.min(health - 1, share(health, wasBeaten(species) * voyage.rules.recruitWoundsPercent));
      return { kind: 'recruit', mate: { ...mate, wounds } };
    });
}

export function drawDraft(voyage: Voyage, draft: Draft): Option[] {
  const random = randomFor(voyage, 'draft', voyage.drafts.length);
  const count = Math.min(MOST_OFFERS, termsOf(voyage).offers);
  const draw = {
    upgrade: () => [
      ...drawUpgrades(voyage, count, random),
      ...drawRecruits(voyage, draft, draft.beaten ? 1 : 0, random),
    ],
    relic: () => drawRelics(voyage, count, random),
    recruit: () => drawRecruits(voyage, draft, TEAM_SIZE, random),
  };
  return draw[draft.of]().map((change) => ({ changes: [change] }));
}

/** Each can be bought once. */
export function drawWares(voyage: Voyage): Option[] {
  const random = randomFor(voyage, 'harbour');
  const { prices } = voyage.rules;
  const priced = (price: number, changes: Change[]): Option[] =>
    changes.map((change) => ({ price, changes: [change] }));
  return [
    ...priced(prices.heal, [{ kind: 'health', percent: HARBOUR.healPercent, revives: true }]),
    ...priced(prices.mend, [{ kind: 'hull', amount: HARBOUR.hull }]),
    ...priced(prices.raise, largestWreck(voyage.ships) ? [{ kind: 'raise-ship' }] : []),
    ...priced(prices.upgrade, drawUpgrades(voyage, HARBOUR.upgrades, random)),
    ...priced(prices.relic, drawRelics(voyage, HARBOUR.relics, random)),
    ...priced(prices.recruit, drawRecruits(voyage, {}, 1, random)),
  ];
}
