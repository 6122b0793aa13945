// Checks what today's content refers to: every id must exist, and every path must lead somewhere.
import { orThrow } from '../../../ecs/result.ts';
import { quote, read } from '../../../ecs/schema.ts';
import { typesOf } from '../../../ecs/type-chart.ts';
import { type Alteration, altered } from '../alterations.ts';
import { duelSetup, huntSetup, raidSetup } from '../battles.ts';
import { newMate } from '../draw/offers.ts';
import { canTake } from '../mate.ts';
import { SCHEMAS, termsOf } from '../modifiers.ts';
import type { Modifier, Subject } from '../relic.ts';
import { randomFor, type Voyage } from '../state.ts';
import { drawSite } from '../stronghold-sites.ts';
import {
  BOSSES,
  EVENTS,
  EVOLUTIONS,
  FOES,
  RELICS,
  ROSTER,
  UPGRADES,
  VESSELS,
  type WrittenChange,
  type WrittenEvent,
} from './content.ts';
import { FIGURES } from './figures.ts';
import { unknownTypesIn } from './named-types.ts';

/** A place in the data, and what is wrong there. It is left out where nothing is. */
type Fault = [place: string, complaint: string | false | undefined];

const TYPES = typesOf(ROSTER.chart);
const HARDSHIPS = FIGURES.tiers.flatMap(({ hardship }) => hardship ?? []);

function unknown(place: string, wanted: string | undefined, known: string[], noun: string): Fault {
  return [place, wanted !== undefined && !known.includes(wanted) && `names ${quote(wanted)}, which is not ${noun}`];
}

function leadsNowhere({ at }: Alteration): string {
  return `has the path ${quote(at)}, which leads nowhere`;
}

function idsOf(items: { id: string }[]): string[] {
  return items.map(({ id }) => id);
}

function repeats(file: string, items: { id: string }[]): Fault[] {
  return items.map(({ id }, place) => [`${file}: ${quote(id)}`, idsOf(items).indexOf(id) < place && 'is there twice']);
}

function changeFaults(place: string, changes: WrittenChange[]): Fault[] {
  return changes.flatMap((change) => [
    unknown(place, 'id' in change ? change.id : undefined, idsOf(RELICS), 'a relic'),
    unknown(place, 'type' in change ? change.type : undefined, TYPES, 'a type'),
  ]);
}

/** Whether an option can be taken whatever the state of the voyage. */
function isAlwaysOpen({ needs, changes }: WrittenEvent['options'][number]): boolean {
  const isFree = (change: WrittenChange): boolean =>
    change.kind === 'gold' || change.kind === 'hull'
      ? change.amount >= 0
      : ['health', 'stat', 'draft', 'later', 'fight', 'arm-boss'].includes(change.kind);
  return !needs && changes.every(isFree);
}

function eventFaults({ id, options }: WrittenEvent): Fault[] {
  const place = `events: ${quote(id)}`;
  return [
    [
      place,
      !options.some(isAlwaysOpen) &&
        'needs an option that is always open: one that needs nothing, and has no price in gold or ships',
    ],
    ...options.flatMap(({ needs = {}, changes }) => [
      unknown(place, 'relic' in needs ? needs.relic : undefined, idsOf(RELICS), 'a relic'),
      unknown(place, 'type' in needs ? needs.type : undefined, TYPES, 'a type'),
      ...changeFaults(place, changes),
    ]),
  ];
}

function seaFaults({ name, monsters, patterns }: (typeof FIGURES.seas)[number], index: number): Fault[] {
  const place = `figures: sea ${quote(name)}`;
  return [
    [place, BOSSES.every(({ sea }) => sea !== index + 1) && 'has no boss'],
    ...monsters.map((id) => unknown(place, id, idsOf(ROSTER.monsters), 'a monster')),
    ...patterns.map((id) => unknown(place, id, idsOf(FOES.styles), 'a style')),
  ];
}

/** Everything that a path may lead into, with each monster in turn as the crew. */
function samplesFor(voyage: Voyage): Record<Subject, unknown[]> {
  const crews = ROSTER.monsters.map((species) => ({ ...voyage, crew: [newMate(voyage, species)] }));
  const [boss] = voyage.chart[voyage.chart.length - 1];
  const site = drawSite(
    'Sample',
    { land: FIGURES.seas[0].land, aim: 'vault', towers: TYPES },
    randomFor(voyage, 'site'),
  );
  return {
    duel: crews.map((each) => duelSetup(each, boss)),
    fleet: [huntSetup(crews[0], FIGURES.seas[0].hunts[0])],
    raid: [raidSetup(crews[0], site)],
    voyage: [termsOf(voyage)],
  };
}

function pathFaults(samples: Record<Subject, unknown[]>, file: string, modifiers: Modifier[]): Fault[] {
  // `set` can make a field that the game does not know, which its schema then drops. So the setup is read first.
  const changes = (alteration: Modifier['alters'][number]): boolean =>
    samples[alteration.in].some((sample) => {
      const result = read<unknown>(
        SCHEMAS[alteration.in],
        altered(sample, [alteration]),
        `The Voyage ${file}: ${quote(alteration.at)}`,
      );
      return JSON.stringify(orThrow(result)) !== JSON.stringify(sample);
    });
  return modifiers.flatMap(({ name, alters }) =>
    alters.map((alteration): Fault => [`${file}: ${quote(name)}`, !changes(alteration) && leadsNowhere(alteration)]),
  );
}

function typeFaults(file: string, content: unknown): Fault[] {
  return unknownTypesIn(content, ROSTER.chart).map((type) => unknown(file, type, TYPES, 'a type'));
}

/** Alterations that are laid on every mate, each of which must change one at least. */
function matePathFaults(place: string, alterations: Alteration[], mates: unknown[]): Fault[] {
  return alterations.map((alteration) => [
    place,
    mates.every((mate) => altered(mate, [alteration]) === mate) && leadsNowhere(alteration),
  ]);
}

function faultsOf(voyage: Voyage): Fault[] {
  const samples = samplesFor(voyage);
  const mates = ROSTER.monsters.map((species) => newMate(voyage, species));
  return [
    ...Object.entries({ relics: RELICS, upgrades: UPGRADES, events: EVENTS, vessels: VESSELS }).flatMap(
      ([file, items]) => repeats(file, items),
    ),
    ...Object.keys(EVOLUTIONS.forms).map((id) => unknown('evolutions: forms', id, idsOf(ROSTER.monsters), 'a monster')),
    ...EVENTS.flatMap(eventFaults),
    ...VESSELS.flatMap(({ id, changes }) => changeFaults(`vessels: ${quote(id)}`, changes)),
    ...UPGRADES.map(
      (upgrade): Fault => [
        `upgrades: ${quote(upgrade.name)}`,
        !mates.some((mate) => canTake(mate, upgrade)) &&
          'has a path that leads nowhere, or a change that no monster can take',
      ],
    ),
    ...pathFaults(samples, 'relics', RELICS),
    ...pathFaults(samples, 'figures', HARDSHIPS),
    ...matePathFaults('figures: recruits', FIGURES.recruits, mates),
    ...matePathFaults('evolutions: growth', EVOLUTIONS.growth, mates),
  ];
}

function throwFirst(faults: Fault[]): void {
  const fault = faults.find(([, complaint]) => complaint);
  if (fault) throw new Error(`The Voyage ${fault.join(' ')}.`);
}

/** Throws, naming the fault, unless a chart can be drawn. */
export function checkSeas(): void {
  const typed = { bosses: BOSSES, foes: FOES, evolutions: EVOLUTIONS, upgrades: UPGRADES, figures: FIGURES };
  throwFirst([
    ...FIGURES.seas.flatMap(seaFaults),
    ...Object.entries(typed).flatMap(([file, content]) => typeFaults(file, content)),
  ]);
}

/** Throws, naming the fault, unless all the rest is sound. It is tried on a voyage that has just been drawn. */
export function checkContent(fresh: Voyage): void {
  const voyage = { ...fresh, relics: [], tier: { ...fresh.tier, hardships: [] } };
  throwFirst(faultsOf(voyage));
}
