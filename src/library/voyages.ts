import * as v from 'valibot';
import type { Bot } from '../bots/bot.ts';
import { pitOutcome } from '../ecs/arena/pit.ts';
import type { Game, GameTypes } from '../ecs/game.ts';
import { Match } from '../ecs/match.ts';
import { seedSchema } from '../ecs/record.ts';
import { orThrow } from '../ecs/result.ts';
import { read, wholeNumber } from '../ecs/schema.ts';
import { BOTS, type BotGameName, RULES, type TypesOf } from '../games.ts';
import type { BattleOutcome } from '../series/voyage/aftermath.ts';
import { battleOf } from '../series/voyage/battles.ts';
import type { Choice } from '../series/voyage/choices.ts';
import { VESSELS } from '../series/voyage/content/content.ts';
import { FIGURES } from '../series/voyage/content/figures.ts';
import { isWon, positionOf, scoreOf } from '../series/voyage/score.ts';
import { EVERYTHING, newVoyage } from '../series/voyage/start.ts';
import type { Voyage } from '../series/voyage/state.ts';
import { type VoyageView, viewVoyage } from '../series/voyage/view.ts';
import { after } from '../series/voyage/voyage.ts';

export interface VoyageOptions {
  seed?: number;
  /** Counted from 1. */
  tier?: number;
  /** The id of the ship to set out in. */
  vessel?: string;
}

/** The player is seat 0, and `foe` is seat 1's bot. */
export type VoyageBattle = {
  [Name in BotGameName]: { game: Name; match: Match<TypesOf<Name>>; foe: Bot<TypesOf<Name>> };
}[BotGameName];

export interface VoyageOutcome {
  isWon: boolean;
  score: number;
  /** Where it ended: the sea, and the stop in that sea, both counted from 1. */
  sea: number;
  stop: number;
}

/** A voyage that is played from code. */
export class VoyageRun {
  #voyage: Voyage;
  #battle: VoyageBattle | undefined;

  constructor(voyage: Voyage) {
    this.#voyage = voyage;
  }

  /** What the player may know, as a copy that is the caller's to change. */
  view(): VoyageView {
    return structuredClone(viewVoyage(this.#voyage));
  }

  /** The battle that must be played and settled before anything else. It is the same one until then. */
  battle(): VoyageBattle | null {
    const due = this.#battle ? undefined : battleOf(this.#voyage);
    if (due && due.game !== 'arena') {
      const match = new Match(RULES[due.game] as Game<GameTypes>, due.setup, due.seed);
      this.#battle = { game: due.game, match, foe: BOTS[due.game]('normal', due.seed) } as VoyageBattle;
    }
    return this.#battle ?? null;
  }

  /** Throws unless it is one of the view's `choices`. A Pit fights by itself, so a wager is settled at once. */
  choose(choice: Choice | null): void {
    if (this.battle()) throw new Error('The voyage is in a battle. Play it to its end, and then settle it.');
    if (this.outcome()) throw new Error('The voyage is over.');
    orThrow(read(v.looseObject({ kind: v.picklist(['sail', 'take', 'wager', 'leave']) }), choice, 'The choice'));
    this.#voyage = after(this.#voyage, choice as Choice);
    const due = battleOf(this.#voyage);
    if (due?.game === 'arena') this.#voyage = after(this.#voyage, { kind: 'outcome', outcome: pitOutcome(due.setup) });
  }

  /** Takes the voyage on from its battle. Throws unless that has ended. */
  settle(): void {
    const battle = this.battle();
    if (!battle) throw new Error('The voyage is not in a battle.');
    const outcome: BattleOutcome | null = battle.match.outcome();
    if (!outcome) throw new Error('The battle has not ended. Play it to its end, and then settle it.');
    this.#voyage = after(this.#voyage, { kind: 'outcome', outcome });
    this.#battle = undefined;
  }

  outcome(): VoyageOutcome | null {
    const voyage = this.#voyage;
    return voyage.step.kind === 'over' ? { isWon: isWon(voyage), score: scoreOf(voyage), ...positionOf(voyage) } : null;
  }
}

const optionsSchema = v.strictObject({
  seed: v.optional(seedSchema, 0),
  tier: v.optional(wholeNumber(1, FIGURES.tiers.length), 1),
  vessel: v.optional(v.picklist(VESSELS.map(({ id }) => id))),
});

/** Starts with everything unlocked. Throws where the options are bad, naming the field. */
export function startVoyage(options: VoyageOptions = {}): VoyageRun {
  return new VoyageRun(newVoyage({ ...orThrow(read(optionsSchema, options, 'The options')), unlocks: EVERYTHING }));
}
