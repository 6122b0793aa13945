import { createRaidBot } from '../../src/bots/raid/raid-bot.ts';
import { builtInRoster } from '../../src/ecs/duel/roster.ts';
import { Match } from '../../src/ecs/match.ts';
import { raid } from '../../src/ecs/raid/raid.ts';
import { isAimTaken } from '../../src/ecs/raid/view.ts';
import { createRandom } from '../../src/ecs/random.ts';
import { siegeSetup } from '../../src/series/voyage/siege-setup.ts';
import { drawSite } from '../../src/series/voyage/stronghold-sites.ts';
import { newMatch } from '../../src/storage/matches.ts';
import { result } from './duelling.ts';
import { inspect } from './looking.ts';
import { arrive, button, tamper } from './player.ts';
import { expect, test } from './site.ts';

/** A Siege that Hard has played until the cage fell. */
function siegeWithCageDown() {
  const { monsters, chart } = builtInRoster();
  const crew = monsters.slice(3, 6).map((species) => ({ species, wounds: 0, siegePercent: 200 }));
  const site = drawSite('Gaol Rock', { land: 'marsh', aim: 'cage', towers: ['Fire'] }, createRandom(1));
  const match = new Match(raid, siegeSetup(site, { hero: 'king', ships: [4, 3, 3, 2], crew, chart }), 0);
  const bot = createRaidBot('hard', 1, 2);
  for (let view = match.view(0); !isAimTaken(view) && !view.isOver; view = match.view(0)) {
    const command = bot(view);
    if (command) match.play(0, command);
    match.tick();
  }
  return newMatch([{ kind: 'guest' }, { kind: 'village', name: 'Gaol Rock' }], { record: match.record() });
}

test('once the cage is down, the raid offers to leave, and says what pushing on would risk', async ({ page }) => {
  const saved = siegeWithCageDown();
  await arrive(page);
  await tamper(page, `unfinished:${saved.id}`, saved);
  await page.goto(`./#/raid/match/${saved.id}`);
  await button(page, 'Leave with the captive').waitFor();
  await inspect(page, 'cage-down', { mustFit: true });
  await button(page, 'Leave with the captive').click();
  await expect(page.getByRole('dialog')).toContainText(/If you push on for more stars, .+ may fall\./);
  await button(page, /^End with/).click();
  await expect(result(page)).toContainText('The cage fell.');
});
