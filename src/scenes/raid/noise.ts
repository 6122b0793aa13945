import { MAX_SEED, scramble } from '../../ecs/random.ts';

export function seedOf(words: string): number {
  return [...words].reduce((seed, letter) => scramble(seed + letter.charCodeAt(0)), 1);
}

/** A number from 0 up to 1 for a whole point. It depends on nothing else, so an edit moves no scenery far from it. */
export function chanceAt(seed: number, x: number, y: number): number {
  return scramble(scramble(scramble(seed) + x) + y) / (MAX_SEED + 1);
}

/** A number from 0 to 1 that changes smoothly, over about `span` cells. */
export function noiseAt(seed: number, x: number, y: number, span: number): number {
  const [left, top] = [Math.floor(x / span), Math.floor(y / span)];
  const blend = (from: number, to: number, share: number): number => from + (to - from) * share ** 2 * (3 - 2 * share);
  const along = (line: number): number =>
    blend(chanceAt(seed, left, line), chanceAt(seed, left + 1, line), x / span - left);
  return blend(along(top), along(top + 1), y / span - top);
}
