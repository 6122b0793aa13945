import { type PitTeams, pitSetup } from '../../ecs/arena/pit.ts';
import { orThrow } from '../../ecs/result.ts';
import type { TypeChart } from '../../ecs/type-chart.ts';
import { spriteOf } from '../monsters/looks.tsx';
import { fightBattle } from '../work/arena-jobs.ts';
import type { FoughtBattle } from './battle-playback.ts';

/** A Pit's fight is a few dozen blows, so it needs no worker. */
export function foughtPit(pit: PitTeams, order: number[], chart: TypeChart): FoughtBattle {
  const draft = pitSetup(pit, order, chart);
  const teams = [order.map((place) => pit.fighters[place]), pit.lineUp];
  return {
    draft,
    transcript: orThrow(fightBattle(draft, { report() {}, transfer() {} })),
    sprites: teams.map((team) => team.map(({ sprite }) => spriteOf({ id: sprite }))),
  };
}
