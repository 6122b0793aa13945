import { type Pairing, playDuel } from './duels.ts';

process.on('message', ({ pairing, indices }: { pairing: Pairing; indices: number[] }) =>
  process.send?.(indices.map((index) => playDuel(pairing, index))),
);
