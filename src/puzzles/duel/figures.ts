// Puzzles use the first release's figures, so that a change of balance leaves past days alone.
import { withoutDice } from '../../ecs/duel/no-dice.ts';
import { readRoster, type Species } from '../../ecs/duel/roster.ts';
import type { DuelRules } from '../../ecs/duel/setup.ts';
import { orThrow } from '../../ecs/result.ts';
import type { TypeChart } from '../../ecs/type-chart.ts';
import rules from '../../frozen/format-1/duel.json' with { type: 'json' };
import roster from '../../frozen/format-1/monsters.json' with { type: 'json' };

export const RULES_VERSION = 2;

export interface Figures {
  monsters: Species[];
  chart: TypeChart;
  rules: DuelRules;
}

export function readFigures(): Figures {
  const { monsters, chart } = orThrow(readRoster(roster));
  // A puzzle starts in mid-battle, when the second mover's shield is long gone.
  return { monsters: monsters.map(withoutDice), chart, rules: { ...rules, secondShield: 0 } };
}
