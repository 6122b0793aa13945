import { nextState, scramble } from './random.ts';

/** 32 bits of a value's JSON. It shows a change made by accident, and is no defence against one made on purpose. */
export function checksum(value: unknown): number {
  const json = JSON.stringify(value);
  let sum = 0;
  for (let index = 0; index < json.length; index++) sum = scramble(nextState(sum) ^ json.charCodeAt(index));
  return sum;
}
