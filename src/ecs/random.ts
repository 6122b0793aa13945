export const MAX_SEED = 0xffff_ffff;

/** Steps a generator's state. The state is one 32-bit integer, so a world can keep it in a component. */
export function nextState(state: number): number {
  return (state + 0x9e37_79b9) | 0;
}

/** Spreads the bits of a state into an unsigned 32-bit draw. */
export function scramble(state: number): number {
  let bits = Math.imul(state ^ (state >>> 16), 0x21f0_aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a_2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
  pick<T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
}

/** The same seeds give the same draws on every device. */
export function createRandom(...seeds: number[]): Random {
  let state = seeds.reduce((mixed, seed) => scramble(nextState(mixed) ^ seed), 0);
  const below = (bound: number): number => {
    state = nextState(state);
    return Math.floor((scramble(state) / (MAX_SEED + 1)) * bound);
  };
  return {
    below,
    pick: (items) => items[below(items.length)],
    shuffle(items) {
      const shuffled = [...items];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [shuffled[last], shuffled[other]] = [shuffled[other], shuffled[last]];
      }
      return shuffled;
    },
  };
}
