import { cpus } from 'node:os';
import { benchArena } from './arena.ts';
import { benchDuel } from './duel.ts';
import { benchFleet } from './fleet.ts';
import { benchPuzzles } from './puzzles.ts';
import { benchRaid } from './raid.ts';
import { benchRemote } from './remote.ts';
import { benchScene } from './scene.ts';
import { benchStorage } from './storage.ts';

const BENCHES: Record<string, () => void | Promise<void>> = {
  duel: benchDuel,
  arena: benchArena,
  fleet: benchFleet,
  raid: benchRaid,
  puzzles: benchPuzzles,
  scene: benchScene,
  storage: benchStorage,
  remote: benchRemote,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(BENCHES, name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from ${Object.keys(BENCHES).join(', ')}.`);

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}\n`);
for (const name of asked.length > 0 ? asked : Object.keys(BENCHES)) {
  await BENCHES[name]();
  console.log();
}
