import * as v from 'valibot';
import { type Duel, duel } from '../../ecs/duel/duel.ts';
import { builtInRoster, type Roster, rosterSchema, TEAM_SIZE } from '../../ecs/duel/roster.ts';
import { builtInRules, type DuelRules, rulesSchema } from '../../ecs/duel/setup.ts';
import { list, wholeNumber } from '../../ecs/schema.ts';
import { perSeat } from '../../ecs/seat.ts';
import type { RemoteGame } from '../remote-game.ts';

export interface DuelTerms {
  roster: Roster;
  rules: DuelRules;
}

/** A pick is three places in the host's roster. Teams, leads and the seed are all known before the first turn. */
export const remoteDuel: RemoteGame<Duel, DuelTerms> = {
  rules: duel,
  termsSchema: v.object({ roster: rosterSchema, rules: rulesSchema }),
  usualTerms: () => ({ roster: builtInRoster(), rules: builtInRules() }),
  pickSchema: ({ roster }) =>
    v.pipe(
      list(wholeNumber(0, roster.monsters.length - 1), TEAM_SIZE, TEAM_SIZE),
      v.check((places) => new Set(places).size === TEAM_SIZE, 'must name three different monsters'),
    ),
  setupOf: ({ roster, rules }, picks) => ({
    teams: perSeat((seat) => (picks[seat] as number[]).map((place) => roster.monsters[place])),
    first: 0,
    chart: roster.chart,
    rules,
  }),
  openingSchema: v.strictTuple([v.object({ kind: v.literal('lead'), monster: wholeNumber(0, TEAM_SIZE - 1) })]),
  openingAfter: (command) => [command],
  standIn: [{ kind: 'lead', monster: 0 }],
  changedOpening: 'changed the lead after choosing it',
};
