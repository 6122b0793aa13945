// Format 2 was one sea of ten stops, with foes that a bot played. What it lacks is filled in from frozen figures.
import * as v from 'valibot';
import { type Species, speciesSchema, TEAM_SIZE } from '../../../ecs/duel/roster.ts';
import { list, type Schema, text, wholeNumber } from '../../../ecs/schema.ts';
import frozen from '../../../frozen/format-2/voyage.json' with { type: 'json' };
import { pitFighter } from '../pit.ts';
import { figureSchema, figures } from '../rules.ts';
import { share } from '../share.ts';
import { VOYAGE_FORMAT } from '../state.ts';

const monsters = list(speciesSchema, 0, TEAM_SIZE);
const unchecked = list(v.looseObject({}), 0, 200);

const stopSchema = v.object({
  kind: v.picklist(['isle', 'blockade', 'stronghold', 'pit', 'harbour', 'fortress']),
  name: v.unknown(),
  leads: v.unknown(),
  monsters,
  ships: list(wholeNumber(1, 5), 0, frozen.guns.length),
  towers: list(v.string(), 0, 10),
  difficulty: v.object({ strength: figureSchema }),
});

/** Only what must be converted is checked here. The rest is left to the present format's schema. */
const storedSchema = v.looseObject({
  tier: v.looseObject(figures('strengthPercent', 'pricePercent')),
  rules: v.looseObject({
    terms: v.looseObject({}),
    rewards: v.object(figures('foe', 'ship', 'star')),
    prices: v.object(figures('repair', 'recruit', 'relic')),
    powers: v.record(v.string(), v.unknown()),
    duel: v.looseObject({}),
  }),
  chart: list(list(stopSchema, 1, 3), 1, 20),
  crew: list(v.object({ species: speciesSchema, wounds: wholeNumber(0, 9999) }), 0, TEAM_SIZE),
  ships: list(v.object({ size: v.unknown(), isSunk: v.boolean() }), 1, 4),
  gold: wholeNumber(0, 1_000_000),
  step: v.looseObject({
    kind: v.string(),
    recruits: v.optional(monsters, []),
    relics: v.optional(unchecked, []),
    lineUp: v.optional(list(v.looseObject({ name: text(24) }), 0, TEAM_SIZE), []),
    stars: v.optional(wholeNumber(0, 3), 0),
  }),
  news: unchecked,
});

type Stored = v.InferOutput<typeof storedSchema>;

function convertStop({ tier, rules, step }: Stored, stop: v.InferOutput<typeof stopSchema>): object {
  const { kind, name, leads, monsters, ships, towers, difficulty } = stop;
  const isFortress = kind === 'fortress';
  const strength = share(difficulty.strength, tier.strengthPercent);
  const foes = (kind === 'harbour' ? [] : monsters).map((species, place) => ({
    species: {
      ...species,
      health: Math.max(1, share(species.health, strength)),
      attack: share(species.attack, (100 + strength) / 2),
    },
    pattern: frozen.pattern,
    ...(isFortress && place === 0 && { isBoss: true }),
  }));
  const gold = { kind: 'gold', amount: rules.rewards.foe * foes.length + rules.rewards.ship * ships.length };
  const hunt = { ...frozen.hunt, ships: ships.map((size, place) => ({ size, ...frozen.guns[place] })) };
  const siege = { land: frozen.sea.land, aim: isFortress ? 'town-hall' : 'vault', towers };
  return {
    ...{ kind: isFortress ? 'boss' : kind, name, leads, foes },
    ...(ships.length > 0 && { hunt }),
    ...(towers.length > 0 && { siege }),
    armaments: isFortress ? frozen.armaments.slice(step.stars) : [],
    prize: isFortress ? [] : [...(gold.amount > 0 ? [gold] : []), ...frozen.prizes[kind]],
  };
}

function mateOf({ rules }: Stored, species: Species, wounds: number): object {
  const power = rules.powers[species.type];
  return { species: { traits: [], ...species }, wounds, power, siegePercent: 100, upgrades: [], isEvolved: false };
}

function convertStep(stored: Stored): object {
  const { step, rules, crew, gold } = stored;
  const woundsOf = ({ health }: Species): number =>
    step.kind === 'spoils' ? Math.min(health - 1, share(health, Number(rules.recruitWoundsPercent))) : 0;
  const recruits = step.recruits.map((species) => ({
    kind: 'recruit',
    mate: mateOf(stored, species, woundsOf(species)),
  }));
  const relics = step.relics.map((relic) => ({ kind: 'relic', relic }));
  const offer = (changes: object[], price?: number): object[] =>
    changes.map((change) => ({ price, changes: [change] }));
  switch (step.kind) {
    case 'muster':
    case 'spoils':
      return { kind: step.kind, options: offer(recruits.length > 0 ? recruits : relics) };
    case 'harbour': {
      const repairs = stored.ships.filter(({ isSunk }) => isSunk).map(() => ({ kind: 'raise-ship' }));
      const { repair, recruit, relic } = rules.prices;
      const wares = [
        offer([frozen.healing], frozen.prices.heal),
        offer(repairs, repair),
        offer(recruits, recruit),
        offer(relics, relic),
      ];
      return { kind: step.kind, options: wares.flat() };
    }
    case 'pit':
    case 'arena':
      return {
        ...step,
        fighters: crew.map(({ species, wounds }) => pitFighter(species, species.health - wounds)),
        lineUp: step.lineUp.map((fighter) => ({ ...fighter, sprite: fighter.name.toLowerCase() })),
        stake: step.wager ?? Math.min(gold, frozen.stake),
      };
    default:
      return { ...step, site: frozen.site, isClear: step.ending === 'won' };
  }
}

function convert(stored: Stored): unknown {
  const { tier, rules, chart, crew, ships, step, news } = stored;
  const { repair, recruit, relic } = rules.prices;
  const pricePercent = share(Number(rules.terms.pricePercent), tier.pricePercent);
  const owesRelic = step.kind === 'spoils' && step.recruits.length > 0 && step.relics.length > 0;
  return {
    ...stored,
    format: VOYAGE_FORMAT,
    tier: { ...tier, hardships: [] },
    rules: {
      ...frozen.rules,
      ...rules,
      stake: frozen.stake,
      starGold: rules.rewards.star,
      terms: { ...frozen.terms, ...rules.terms, pricePercent },
      prices: { ...frozen.prices, raise: repair, recruit, relic },
      duel: { ...rules.duel, ...frozen.duel },
    },
    vessel: frozen.vessel,
    seas: [{ ...frozen.sea, legs: chart.length }],
    chart: chart.map((leg) => leg.map((stop) => convertStop(stored, stop))),
    crew: crew.map(({ species, wounds }) => mateOf(stored, species, wounds)),
    ships: ships.map(({ size, isSunk }) => ({ size, damage: isSunk ? size : 0 })),
    ...{ lockedRelics: [], events: [], deferred: [] },
    recruited: crew.map(({ species }) => species.id),
    drafts: owesRelic ? [{ kind: 'draft', of: 'relic' }] : [],
    step: convertStep(stored),
    news: news.map(({ gold: amount, monsters: names, ...rest }) => ({ ...rest, amount, names })),
  };
}

/** Turns a state of format 2 into one of the present format. */
export const format2Schema: Schema<unknown> = v.pipe(storedSchema, v.transform(convert));
