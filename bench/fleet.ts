import { shotsToSink } from '../src/bots/fleet/aim.ts';
import { hideFleet } from '../src/bots/fleet/hiding.ts';
import { pickBest, SHOT_CHOOSERS, type ShotChooser } from '../src/bots/fleet/shot-choosers.ts';
import { fleet } from '../src/ecs/fleet/fleet.ts';
import { fleetPositions, type Layout, randomLayout, scatter } from '../src/ecs/fleet/layouts.ts';
import { type FleetSetup, readOptions } from '../src/ecs/fleet/setup.ts';
import { createRandom, type Random } from '../src/ecs/random.ts';
import { orThrow } from '../src/ecs/result.ts';
import { judge, meanOf, printRow } from './measure.ts';

const LAYOUTS = 10_000;
const HIDDEN_LAYOUTS = 2000;
const HIT_WEIGHT = 50;

const CLASSIC = orThrow(readOptions({}));
const APART = orThrow(readOptions({ touching: false }));

/** The textbook bot: fire where the most placements cross, and once a ship is hit count only those that cover hits. */
const counting: ShotChooser = ({ size, open, hits, remaining }, random) => {
  const counts = new Float64Array(size * size);
  for (const { clear, wounded, count } of remaining) {
    for (const { position, hits: covered } of hits.length > 0
      ? wounded
      : clear.map((position) => ({ position, hits: 0 }))) {
      for (const cell of position.cells) counts[cell] += count * HIT_WEIGHT ** covered;
    }
  }
  return pickBest(open, counts, random);
};

/** Draws uniformly from the layouts in which every cell of every ship is on the rim. */
function rimLayout(random: Random): Layout {
  const last = CLASSIC.size - 1;
  const isOnRim = (cell: number): boolean =>
    [Math.floor(cell / CLASSIC.size), cell % CLASSIC.size].some((line) => line % last === 0);
  const positions = fleetPositions(CLASSIC).map((all) => all.filter(({ cells }) => cells.every(isOnRim)));
  for (;;) {
    const layout = scatter(CLASSIC, positions, random, 1);
    if (layout) return layout;
  }
}

function drawn(count: number, draw: (random: Random) => Layout): Layout[] {
  return Array.from({ length: count }, (_, seed) => draw(createRandom(seed)));
}

/** Shots and layouts use different seeds, so Hard is not tested on the random draws that chose its layout. */
function compare(label: string, setup: FleetSetup, layouts: Layout[]): number[] {
  const results = [SHOT_CHOOSERS.hard, counting].map((chooser) =>
    meanOf(layouts.map((layout, seed) => shotsToSink(chooser, setup, layout, createRandom(seed, 1)))),
  );
  printRow(
    `${label} (${layouts.length})`,
    ...results.map(({ mean, error }) => `${mean.toFixed(2)} ± ${error.toFixed(2)}`),
  );
  return results.map(({ mean }) => mean);
}

export function benchFleet(): void {
  console.log('Fleet: mean shots to sink the default fleet, ± one standard error');
  printRow('Layouts', 'Hard', 'Counting');
  const uniform = compare(
    'Uniform',
    CLASSIC,
    drawn(LAYOUTS, (random) => randomLayout(CLASSIC, random)),
  );
  const rim = compare('Every ship on the rim', CLASSIC, drawn(LAYOUTS, rimLayout));
  const apart = compare(
    'No touching',
    APART,
    drawn(LAYOUTS, (random) => randomLayout(APART, random)),
  );
  const hidden = drawn(HIDDEN_LAYOUTS, (random) =>
    hideFleet(fleet.view(fleet.create(CLASSIC, 0, fleet.rulesVersion), 0), random),
  );
  const own = compare('Hard’s own', CLASSIC, hidden);

  const uses = new Array<number>(CLASSIC.size ** 2).fill(0);
  for (const cell of hidden.flat().flatMap(({ cells }) => cells)) uses[cell]++;
  judge('Hard on uniform layouts', uniform[0], { atMost: 44.6 }, 2);
  judge('Hard on the rim', rim[0], { atMost: 35 }, 2);
  judge('Hard under no-touch', apart[0], { atMost: 39.5 }, 2);
  judge('Shots that Hard’s layouts cost Hard', own[0] - uniform[0], { atLeast: 2 }, 2);
  judge('Shots that they cost the counting bot', own[1] - uniform[1], { atLeast: 2 }, 2);
  judge('Percent of them that use the commonest cell', (100 * Math.max(...uses)) / hidden.length, { atMost: 25 });
}
