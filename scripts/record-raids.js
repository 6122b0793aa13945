// Records Hard's win of each level with each hero, for the tests. Run it, after a build, when a level or a figure changes.
import { writeFileSync } from 'node:fs';
import { createBot, startMatch } from '../dist/node/index.js';

const records = [1, 2, 3].flatMap((level) =>
  ['king', 'queen'].map((hero) => {
    const match = startMatch('raid', { level, hero }, 0);
    const bot = createBot('raid', 'hard', 0);
    while (!match.outcome()) {
      const command = bot(match.view(0));
      if (command) match.play(0, command);
      match.tick();
    }
    console.log(level, hero, match.outcome());
    return JSON.stringify(match.record());
  }),
);
writeFileSync('tests/fixtures/winning-raids.json', `[\n${records.join(',\n')}\n]\n`);
