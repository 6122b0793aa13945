import * as v from 'valibot';
import { shipNames, straight } from '../../../ecs/fleet/shapes.ts';
import { list, type Schema, text, wholeNumber } from '../../../ecs/schema.ts';
import typeChart from '../../../frozen/format-1/chart.json' with { type: 'json' };
import duel from '../../../frozen/format-1/duel.json' with { type: 'json' };
import roster from '../../../frozen/format-1/monsters.json' with { type: 'json' };
import relics from '../../../frozen/format-1/relics.json' with { type: 'json' };
import figures from '../../../frozen/format-1/voyage.json' with { type: 'json' };
import { FIRST_EDITION } from '../content/edition.ts';
import type { Ending } from '../state.ts';

// Format 1 named monsters, relics and tiers by id, read all figures from the data files, and told its news in English.

function byId(items: { id: string }[]): Schema<unknown> {
  return v.pipe(
    v.picklist(items.map(({ id }) => id)),
    v.transform((wanted) => items.find(({ id }) => id === wanted)),
  );
}

const species = byId(roster.monsters);
const relicList = list(byId(relics), 0, relics.length);

/** Only what must be converted is checked here. The rest is left to the later formats' schemas. */
const storedSchema = v.looseObject({
  tier: wholeNumber(1, figures.tiers.length),
  chart: list(list(v.looseObject({ monsters: list(species, 0, 3) }), 1, 3), 1, figures.legs.length),
  crew: list(v.looseObject({ id: species }), 0, 3),
  ships: list(v.looseObject({ size: wholeNumber(1, 5) }), 1, 4),
  relics: relicList,
  step: v.looseObject({ kind: v.string(), recruits: v.optional(list(species, 0, 3)), relics: v.optional(relicList) }),
  news: list(text(200), 0, 20),
});

const LOSSES: [string, Ending][] = [
  ['Your crew was beaten', 'crew-beaten'],
  ['Your fleet went down', 'fleet-sunk'],
  ['Your last ship was sunk', 'last-ship-lost'],
];

/** `ships` turns a list of ships' names into their places in the fleet. */
const SENTENCES: [RegExp, (parts: string[], ships: (names: string) => number[]) => object][] = [
  [/^You win (\d+) gold\.$/, ([gold]) => ({ kind: 'gold-won', gold: Number(gold) })],
  [/^You lose your wager of (\d+) gold\.$/, ([gold]) => ({ kind: 'wager-lost', gold: Number(gold) })],
  [/^You lose, but had nothing at stake\.$/, () => ({ kind: 'wager-lost', gold: 0 })],
  [/^(.+) joins the crew\.$/, ([monster]) => ({ kind: 'joined', monster })],
  [/^(.+) joins the crew, in (.+)’s place\.$/, ([monster, replaced]) => ({ kind: 'joined', monster, replaced })],
  [/^(.+) was knocked out, and goes home\.$/, (monsters) => ({ kind: 'knocked-out', monsters })],
  [/^Carried back wounded: (.+)\.$/, ([names]) => ({ kind: 'carried-back', monsters: names.split(', ') })],
  [/^(.+) would have won\.$/, ([names]) => ({ kind: 'winning-order', monsters: names.split(', then ') })],
  [/^Your (.+) is raised again\.$/, ([name], ships) => ({ kind: 'raised', ships: ships(name) })],
  [/^Sunk until repaired: (.+)\.$/, ([names], ships) => ({ kind: 'sunk', ships: ships(names) })],
  [/^With no star won, your (.+) is sunk/, ([name], ships) => ({ kind: 'sunk-in-retreat', ships: ships(name) })],
];

/** A sentence on how the voyage ended gives no news, since the step says that. */
function newsFrom(sentence: string, fleet: { size: number }[]): object[] {
  const names = shipNames(fleet.map(({ size }) => straight(size)));
  const places = (listed: string): number[] => listed.split(', ').map((name) => names.indexOf(name));
  return SENTENCES.flatMap(([pattern, make]) => {
    const parts = pattern.exec(sentence);
    return parts ? [make(parts.slice(1), places)] : [];
  });
}

function convert(stored: v.InferOutput<typeof storedSchema>): unknown {
  const { tier, chart, crew, ships, step, news } = stored;
  const loss = LOSSES.find(([opening]) => news.at(0)?.startsWith(opening))?.[1] ?? 'abandoned';
  return {
    ...stored,
    format: 2,
    edition: FIRST_EDITION,
    tier: { number: tier, ...figures.tiers[tier - 1] },
    rules: { ...figures, typeChart, duel },
    chart: chart.map((stops, leg) => stops.map((stop) => ({ ...stop, difficulty: figures.legs[leg] }))),
    crew: crew.map(({ id, wounds }) => ({ species: id, wounds })),
    step: step.kind === 'over' ? { kind: 'over', ending: step.isWon ? 'won' : loss } : step,
    news: news.flatMap((sentence) => newsFrom(sentence, ships)),
  };
}

/** Turns a state of format 1 into one of format 2, with the figures of the release that stored it. */
export const format1Schema: Schema<unknown> = v.pipe(storedSchema, v.transform(convert));
