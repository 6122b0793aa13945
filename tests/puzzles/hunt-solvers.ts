// Two solvers that share no code with the game. They read a view whose ships are straight and kept apart.

const range = (length) => [...Array(length).keys()];
const nameOf = ([row, column]) => `${'ABCDEFGHIJ'[row]}${column + 1}`;
const isOn = ({ line, index }, [row, column]) => (line === 'row' ? row : column) === index;
const areNear = (one, other) => Math.abs(one[0] - other[0]) <= 1 && Math.abs(one[1] - other[1]) <= 1;
const touches = (one, other) => one.some((cell) => other.some((each) => areNear(cell, each)));

function placesFor(length, size) {
  const across = range(size).flatMap((row) =>
    range(size - length + 1).map((start) => range(length).map((step) => [row, start + step])),
  );
  return [...across, ...across.map((cells) => cells.map(([row, column]) => [column, row]))];
}

/** Every layout that fits the clues, as its sorted cells. Two ships of one length may swap, which is the same layout. */
export function everyLayout({ size, foeShips, hunt: { clues } }) {
  const places = foeShips.map(({ length }) =>
    placesFor(length, size).map((cells) => ({
      cells,
      counts: clues.map((clue) => cells.filter((cell) => isOn(clue, cell)).length),
    })),
  );
  const found = new Set();
  const place = (ship, taken, left) => {
    if (ship === places.length) {
      if (left.every((count) => count === 0)) found.add(taken.map(nameOf).sort().join(' '));
      return;
    }
    for (const { cells, counts } of places[ship]) {
      if (counts.some((count, clue) => count > left[clue]) || touches(cells, taken)) continue;
      place(
        ship + 1,
        [...taken, ...cells],
        left.map((count, clue) => count - counts[clue]),
      );
    }
  };
  place(
    0,
    [],
    clues.map(({ count }) => count),
  );
  return [...found];
}

/**
 * The ship cells that follow from the clues with no search, sorted. With `supposes`, a ship that has up to four places
 * is also tried in each, but never a second ship within that.
 */
export function deducedCells({ size, foeShips, hunt: { clues } }, { supposes }) {
  const board = range(size).flatMap((row) => range(size).map((column) => [row, column]));
  const lines = clues.map((clue) => ({ ...clue, names: board.filter((cell) => isOn(clue, cell)).map(nameOf) }));
  const describe = (cells) => ({
    body: new Set(cells.map(nameOf)),
    halo: new Set(board.filter((cell) => touches([cell], cells)).map(nameOf)),
  });

  /** Narrows a state until nothing more follows. False where it cannot be true. */
  function settle(state) {
    const { ship, water, fleet } = state;
    const progress = () => ship.size + water.size - fleet.flat().length;
    const agree = (places) => {
      for (const name of places[0].halo) {
        if (places.every(({ body }) => body.has(name))) ship.add(name);
        if (places.every(({ body, halo }) => halo.has(name) && !body.has(name))) water.add(name);
      }
    };
    const fits = ({ body, halo }, own) =>
      [...halo].every((name) => !(body.has(name) ? water : ship).has(name)) &&
      fleet.every(
        (other, each) => each === own || other.length !== 1 || ![...other[0].halo].some((at) => body.has(at)),
      ) &&
      lines.every(({ names, count }) => names.filter((name) => ship.has(name) || body.has(name)).length <= count);

    for (let before; before !== progress(); ) {
      before = progress();
      for (const { names, count } of lines) {
        const dry = names.filter((name) => !water.has(name));
        const found = names.filter((name) => ship.has(name));
        if (dry.length < count || found.length > count) return false;
        if (dry.length === count) for (const name of dry) ship.add(name);
        else if (found.length === count) for (const name of dry) if (!ship.has(name)) water.add(name);
      }
      for (const own of fleet.keys()) {
        fleet[own] = fleet[own].filter((place) => fits(place, own));
        if (fleet[own].length === 0) return false;
        agree(fleet[own]);
      }
      for (const name of board.map(nameOf)) {
        const through = fleet.flat().filter(({ body }) => body.has(name));
        if (through.length === 0) water.add(name);
        else if (ship.has(name)) agree(through);
      }
    }
    return [...ship].every((name) => !water.has(name));
  }

  const fleet = foeShips.map(({ length }) => placesFor(length, size).map(describe));
  const state = { ship: new Set(), water: new Set(), fleet };
  const ruleOut = (places, own) => {
    if (places.length > 4) return false;
    fleet[own] = places.filter((place) =>
      settle({ ship: new Set(state.ship), water: new Set(state.water), fleet: fleet.with(own, [place]) }),
    );
    return fleet[own].length < places.length;
  };
  while (settle(state) && supposes && fleet.some(ruleOut));
  return [...state.ship].sort().join(' ');
}
