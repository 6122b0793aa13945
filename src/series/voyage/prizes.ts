// What a win gives. Briefings show these lists, and the aftermath applies them.
import { TEAM_SIZE } from '../../ecs/duel/roster.ts';
import { type Draft, MAX_AMOUNT, type PlainChange } from './change.ts';
import { termsOf } from './modifiers.ts';
import { share } from './share.ts';
import type { Pit, Voyage } from './state.ts';
import type { Stop } from './stop.ts';

const UPGRADE: Draft = { kind: 'draft', of: 'upgrade' };

/** While the crew is short, the beaten offer to join besides the prize. After that, one offers in an upgrade's place. */
function withRecruits({ crew }: Voyage, { foes }: Stop, prize: PlainChange[]): PlainChange[] {
  const beaten = foes.map(({ species }) => species.id);
  if (crew.length < TEAM_SIZE) return [{ kind: 'draft', of: 'recruit', beaten }, ...prize];
  return prize.map((change) => (change.kind === 'draft' && change.of === 'upgrade' ? { ...change, beaten } : change));
}

/** A battle's prize, with its gold as the voyage's terms leave it. */
export function onTerms(voyage: Voyage, prize: PlainChange[]): PlainChange[] {
  const { goldPercent } = termsOf(voyage);
  return prize.map((change) =>
    change.kind === 'gold' ? { ...change, amount: Math.min(MAX_AMOUNT, share(change.amount, goldPercent)) } : change,
  );
}

export function prizeOf(voyage: Voyage, stop: Stop): PlainChange[] {
  // An event's fight was offered on the voyage's terms, and pays what it offered.
  if (stop.kind === 'unknown') return stop.prize;
  const { eliteUpgrades } = termsOf(voyage);
  const prize = onTerms(voyage, stop.prize);
  if (stop.kind === 'elite') prize.push(...new Array<Draft>(Math.min(eliteUpgrades, TEAM_SIZE)).fill(UPGRADE));
  return stop.kind === 'isle' || stop.kind === 'elite' ? withRecruits(voyage, stop, prize) : prize;
}

/** The gold for each star of a stronghold. */
export function starGold(voyage: Voyage): number {
  return share(voyage.rules.starGold, termsOf(voyage).goldPercent);
}

/** A Pit's stake is cut down to the purse. */
export function stakeOf({ gold, rules }: Voyage): number {
  return Math.min(gold, rules.stake);
}

/** The gold that a won Pit pays, besides its stop's prize. */
export function winningsOf(voyage: Voyage, { stake }: Pick<Pit, 'stake'>): number {
  return share(stake, termsOf(voyage).pitPercent);
}
