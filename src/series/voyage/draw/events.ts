import type { Random } from '../../../ecs/random.ts';
import type { Change, Option } from '../change.ts';
import { EVENTS, RELICS, type WrittenChange, type WrittenEvent } from '../content/content.ts';
import { onTerms } from '../prizes.ts';
import { randomFor, type Step, type Voyage } from '../state.ts';
import { drawRecruit, relicsOnOffer, strangers } from './offers.ts';

function drawChange(voyage: Voyage, change: WrittenChange, random: Random): Change | undefined {
  if (change.kind === 'relic' || change.kind === 'lose-relic') {
    const { kind, id } = change;
    // A relic that is named is given even where it is still locked.
    const pool = kind === 'relic' ? relicsOnOffer(id ? { ...voyage, lockedRelics: [] } : voyage) : voyage.relics;
    const relic = random.pick(pool.filter((each) => each.id === (id ?? each.id)));
    return relic && { kind, relic };
  }
  if (change.kind === 'fight') return { ...change, prize: onTerms(voyage, change.prize) };
  if (change.kind !== 'recruit') return change as Change;
  const species = random.pick(strangers(voyage).filter(({ type }) => type === (change.type ?? type)));
  return species && { kind: 'recruit', mate: drawRecruit(voyage, species, change.extra ?? 0, random) };
}

/** Undefined where one of them has nothing to draw from. */
export function drawChanges(voyage: Voyage, written: WrittenChange[], random: Random): Change[] | undefined {
  const changes = written.map((change) => drawChange(voyage, change, random));
  return changes.every((change) => change !== undefined) ? changes : undefined;
}

function drawOption(
  voyage: Voyage,
  { label, needs, changes }: WrittenEvent['options'][number],
  random: Random,
): Option[] {
  const drawn = drawChanges(voyage, changes, random);
  if (!drawn) return [];
  if (!needs || 'type' in needs) return [{ label, ...(needs && { needs }), changes: drawn }];
  return RELICS.filter(({ id }) => id === needs.relic).map(({ name }) => ({
    label,
    needs: { ...needs, name },
    changes: drawn,
  }));
}

/** An event that the voyage has not met, if there is one. */
export function drawEvent(voyage: Voyage): Step {
  const random = randomFor(voyage, 'event');
  const shuffled = random.shuffle(EVENTS);
  const stopsLeft = voyage.chart.length - voyage.route.length;
  const { id, name, text, options } =
    shuffled.find((event) => event.stopsLeft <= stopsLeft && !voyage.events.includes(event.id)) ?? shuffled[0];
  return {
    kind: 'event',
    event: { id, name, text },
    options: options.flatMap((each) => drawOption(voyage, each, random)),
  };
}
