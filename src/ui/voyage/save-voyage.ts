import { duel } from '../../ecs/duel/duel.ts';
import { fleet } from '../../ecs/fleet/fleet.ts';
import type { Game, GameTypes } from '../../ecs/game.ts';
import { Match } from '../../ecs/match.ts';
import { raid } from '../../ecs/raid/raid.ts';
import { SEATS } from '../../ecs/seat.ts';
import type { BattleOutcome } from '../../series/voyage/aftermath.ts';
import { battleOf } from '../../series/voyage/battles.ts';
import { readState } from '../../series/voyage/read-state.ts';
import { isWon, scoreOf } from '../../series/voyage/score.ts';
import { stopOf, type Voyage } from '../../series/voyage/state.ts';
import { unlocksFrom } from '../../series/voyage/unlocks.ts';
import { after } from '../../series/voyage/voyage.ts';
import { type Contestant, loadMatch, newMatch, type SavedMatch, setMatchAside } from '../../storage/matches.ts';
import { newId } from '../../storage/players.ts';
import { resumeSnapshot, snapshotOf } from '../../storage/snapshot.ts';
import { type Transaction, transact } from '../../storage/transaction.ts';
import { putStep, readVoyage, SAVED_VOYAGE_FORMAT, type SavedVoyage } from '../../storage/voyages.ts';

/** The games that are played on their own screens. A Pit is watched on the voyage's. */
const PLAYED: Record<string, Game<GameTypes> | undefined> = { duel, fleet, raid };

/** What a step takes over from the one before it. */
type CarriedOver = Pick<SavedVoyage, 'id' | 'captain' | 'steps' | 'matches' | 'assisted'>;

function matchFor({ id, captain }: CarriedOver, voyage: Voyage): SavedMatch | undefined {
  const battle = battleOf(voyage);
  const game = battle && PLAYED[battle.game];
  if (!game) return undefined;
  const { name } = stopOf(voyage);
  const { seed } = battle;
  const match = new Match(game, battle.setup, seed);
  // The foe's lead is fixed, so a lone mate has no lead to choose.
  if (battle.game === 'duel' && battle.setup.teams[0].length === 1)
    for (const seat of SEATS) match.play(seat, { kind: 'lead', monster: 0 } as GameTypes['command']);
  const enemy: Contestant =
    battle.game === 'raid' ? { kind: 'village', name } : { kind: 'computer', level: 'normal', seed, name };
  return newMatch([captain, enemy], snapshotOf(match), { voyage: id, countsAs: 'nothing' });
}

function storeStep(transaction: Transaction, previous: CarriedOver, voyage: Voyage): Promise<SavedVoyage> {
  const live = matchFor(previous, voyage);
  const saved: SavedVoyage = {
    ...previous,
    format: SAVED_VOYAGE_FORMAT,
    tier: voyage.tier.number,
    tierName: voyage.tier.name,
    updated: new Date().toISOString(),
    steps: previous.steps + 1,
    live: live?.id,
    stops: voyage.route.length,
    unlocks: unlocksFrom(voyage),
    result: voyage.step.kind === 'over' ? { isWon: isWon(voyage), score: scoreOf(voyage) } : undefined,
    state: voyage,
  };
  return putStep(transaction, saved, live);
}

/** Stores the voyage's next step. If another tab took that step first, its voyage is returned. */
export function saveStep(previous: CarriedOver, voyage: Voyage): Promise<SavedVoyage> {
  return transact((transaction) => storeStep(transaction, previous, voyage));
}

export function saveNewVoyage(captain: Contestant, voyage: Voyage): Promise<SavedVoyage> {
  return saveStep({ id: newId(), captain, steps: 0, matches: [] }, voyage);
}

function storeOutcome(
  transaction: Transaction,
  saved: SavedVoyage,
  voyage: Voyage,
  outcome: BattleOutcome,
): Promise<SavedVoyage> {
  const fought = saved.live ? [{ id: saved.live, stop: voyage.route.length }] : [];
  const previous = { ...saved, matches: [...saved.matches, ...fought] };
  return storeStep(transaction, previous, after(voyage, { kind: 'outcome', outcome }));
}

/** Takes a voyage on in the transaction that stores its battle's end, so that a last battle counts it at once. */
export async function storeBattleEnd(transaction: Transaction, match: SavedMatch): Promise<void> {
  const saved = await readVoyage(transaction, String(match.voyage));
  const voyage = readState(saved?.state);
  if (saved?.live === match.id && voyage.ok)
    await storeOutcome(transaction, saved, voyage.value, match.record.outcome as BattleOutcome);
}

/**
 * Applies the live match's outcome, where it ended without that: in an earlier release, or in a backup.
 * A match that is missing or cannot be resumed is started again.
 */
export async function catchUp(saved: SavedVoyage, voyage: Voyage): Promise<SavedVoyage> {
  const game = PLAYED[voyage.step.kind];
  if (!game) return saved;
  const live = saved.live ? await loadMatch(saved.live) : undefined;
  if (live && live.record.rulesVersion > game.rulesVersion) return saved;
  const match = live && resumeSnapshot(game, live);
  if (live && !match?.ok && !live.record.outcome) await setMatchAside(live);
  if (!live || !match?.ok) return saveStep(saved, voyage);
  const outcome = match.value.outcome() as BattleOutcome | null;
  if (!outcome) return saved;
  return transact((transaction) => storeOutcome(transaction, saved, voyage, outcome));
}
