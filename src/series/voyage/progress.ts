// How a voyage gets from one step to the next. Every function here changes it in place.
import { HEROES } from '../../ecs/raid/kinds.ts';
import { apply } from './apply.ts';
import type { Option } from './change.ts';
import { drawEvent } from './draw/events.ts';
import { drawDraft, drawWares } from './draw/offers.ts';
import { drawPit } from './draw/pits.ts';
import { termsOf } from './modifiers.ts';
import { randomFor, type Step, stopOf, type Voyage } from './state.ts';
import { drawSite } from './stronghold-sites.ts';

/** Gives whatever has fallen due, offers the next draft that is owed, or else returns to the chart. */
export function moveOn(voyage: Voyage): void {
  const due = voyage.deferred.filter(({ stops }) => stops === 0);
  voyage.deferred = voyage.deferred.filter(({ stops }) => stops > 0);
  voyage.step = { kind: 'sail' };
  for (const { name, changes } of due) {
    voyage.news.push({ kind: 'due', names: [name] });
    for (const change of changes) apply(voyage, change);
  }
  for (let draft = voyage.drafts.shift(); draft; draft = voyage.drafts.shift()) {
    const options = drawDraft(voyage, draft);
    if (options.length === 0) continue;
    voyage.step = { kind: 'spoils', options };
    return;
  }
}

/** Goes on to the stop's Siege, by way of choosing a hero if it is the first, or to its Duel if it has none. */
export function beginSiege(voyage: Voyage): void {
  const { name, siege } = stopOf(voyage);
  if (!siege) voyage.step = { kind: 'duel' };
  else if (voyage.hero) voyage.step = { kind: 'raid', site: drawSite(name, siege, randomFor(voyage, 'site')) };
  else voyage.step = { kind: 'hero', options: HEROES.map((hero) => ({ changes: [{ kind: 'hero', hero }] })) };
}

/** To heal, or to train. */
export function coveOptions(voyage: Voyage): Option[] {
  const { covePercent, trainingPercent } = termsOf(voyage);
  const train: Option = { changes: [{ kind: 'draft', of: 'upgrade' }] };
  if (trainingPercent > 0) train.changes.push({ kind: 'health', percent: Math.min(100, trainingPercent) });
  return [{ changes: [{ kind: 'health', percent: Math.min(100, covePercent), revives: true }] }, train];
}

function stepOnArrival(voyage: Voyage): Step | undefined {
  const { kind, hunt } = stopOf(voyage);
  if (kind === 'cove') return { kind, options: coveOptions(voyage) };
  if (kind === 'harbour') return { kind, options: drawWares(voyage) };
  if (kind === 'pit') return { kind, ...drawPit(voyage) };
  if (kind === 'unknown') return drawEvent(voyage);
  return hunt && { kind: 'fleet' };
}

export function sail(voyage: Voyage, lane: number): void {
  const { restPercent, unknownGold } = termsOf(voyage);
  voyage.route.push(lane);
  for (const each of voyage.deferred) each.stops = Math.max(0, each.stops - 1);
  apply(voyage, { kind: 'health', percent: restPercent });
  if (stopOf(voyage).kind === 'unknown') apply(voyage, { kind: 'gold', amount: unknownGold });
  const step = stepOnArrival(voyage);
  if (step?.kind === 'event') voyage.events.push(step.event.id);
  if (step) voyage.step = step;
  else beginSiege(voyage);
}
