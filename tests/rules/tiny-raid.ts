import { Match } from '../../src/ecs/match.ts';
import { figuresOf } from '../../src/ecs/raid/figures.ts';
import { raid } from '../../src/ecs/raid/raid.ts';

/**
 * A raid on the listed [kind, row, column]s, and a town hall far out of the way unless one is listed. Gate 1 is at
 * (0, 20) and the hero at (15, 1), unless `alter` changes the figures. `table` stands in for that of the rules. Any other option goes into the setup.
 */
export function tinyRaid(
  listed = [],
  { hero = 'king', rules = 'classic', table, aim, alter = () => {}, ...more } = {},
) {
  const hall = listed.some(([kind]) => kind === 'town-hall') ? [] : [['town-hall', 33, 36]];
  const structures = [...listed, ...hall].map(([kind, row, column]) => ({ kind, row, column }));
  const figures = table ?? figuresOf(rules);
  alter(figures);
  const match = new Match(
    raid,
    { rules, figures, hero, village: { format: 1, name: 'Test', structures, aim }, ...more },
    0,
  );
  const view = () => match.view(0);
  const order = (command) => {
    const played = match.play(0, command);
    if (!played.ok) throw new Error(played.reason);
  };
  return {
    match,
    view,
    order,
    deploy: (troop, gate = 1) => order({ kind: 'deploy', troop, gate }),
    cast: (spell) => order({ kind: 'spell', spell }),
    /** Returns the events. */
    wait: (ticks) => Array.from({ length: ticks }, () => match.tick()).flat(),
    /** The health of the listed structures. */
    structures: () =>
      view()
        .structures.slice(0, listed.length)
        .map(({ health }) => health),
    /** The health of the hero, and then of each troop. */
    units: () => view().units.map(({ health }) => health),
    spotOf: (unit) => [view().units[unit].row, view().units[unit].column],
  };
}

export const heroAt = (row, column) => (figures) => {
  figures.heroStart = [row, column];
};

export const wallAcross = (row, from, to) =>
  Array.from({ length: to - from + 1 }, (_, index) => ['wall', row, from + index]);
