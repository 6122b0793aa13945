import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

const PROGRAM = `
import { createBot, startVoyage } from 'skirmish-isles';

const voyage = startVoyage({ seed: 7, tier: 1 });
const captain = createBot('voyage', 'hard', 1);
while (!voyage.outcome()) {
  const battle = voyage.battle();
  if (battle) {
    const { game, match, foe } = battle;
    const bots = [createBot(game, 'normal', 1), foe];
    while (!match.outcome()) {
      const seat = match.waitingFor() ?? 0;
      const command = bots[seat](match.view(seat));
      if (command) match.play(seat, command);
      match.tick();
    }
    voyage.settle();
  } else voyage.choose(captain(voyage.view()));
}
console.log(JSON.stringify(voyage.outcome()));
`;

test('the built package plays a whole voyage in Node', () => {
  // Inside the checkout, the package's own name leads to its build.
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module'], { input: PROGRAM, encoding: 'utf8' });
  const count = expect.any(Number);
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toEqual({ isWon: expect.any(Boolean), score: count, sea: count, stop: count });
});
