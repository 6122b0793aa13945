import { THEMES } from '../../src/scenes/audio/themes.ts';
import { DEFAULT_SETTINGS } from '../../src/storage/settings.ts';
import { startBattle } from './duelling.ts';
import { listenTo } from './hearing.ts';
import { arrive, button, heading, leaveMatch, radio, stored, tamper } from './player.ts';
import { expect, test } from './site.ts';
import { arrivedAt, enteringSea, storeVoyage } from './voyage-states.ts';
import { confirm, press } from './voyaging.ts';

/** No two themes are of the same length. */
function themeLasting(seconds) {
  return Object.keys(THEMES).find((name) => {
    const { beatsPerMinute, beatsPerBar, sections } = THEMES[name];
    return Math.abs((sections.flatMap(({ bars }) => bars).length * beatsPerBar * 60) / beatsPerMinute - seconds) < 0.01;
  });
}

const RENDERING = { timeout: 60_000 };
const playing = async (ears) => (await ears.music()).filter(({ isPlaying }) => isPlaying);
const expectThemes = (ears, names) =>
  expect.poll(async () => (await playing(ears)).map(({ seconds }) => themeLasting(seconds)), RENDERING).toEqual(names);
const slider = (page, name) => page.getByRole('slider', { name });
const loadedScripts = (page) =>
  page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name)).then(String);

function setHidden(page, value) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);
}

test('music starts only after a tap, and stops while the page is hidden', async ({ page }) => {
  const ears = await listenTo(page);
  await page.goto('#/settings');
  await heading(page, 'Settings').hover();
  expect(await loadedScripts(page)).not.toContain('/audio-');
  expect(await ears.music()).toEqual([]);
  await heading(page, 'Settings').click();
  await expectThemes(ears, ['home']);
  expect(await loadedScripts(page)).toContain('/audio-');
  await setHidden(page, true);
  await expectThemes(ears, []);
  await setHidden(page, false);
  await expectThemes(ears, ['home']);
});

test('music and effects each obey their own volume, in Settings and in a match', async ({ page }) => {
  const ears = await listenTo(page);
  const expectMusicGain = (gain) => expect.poll(() => playing(ears), RENDERING).toMatchObject([{ gain }]);
  const gainsOfClick = async () => {
    const before = (await ears.effects()).length;
    await radio(page, 'Speed', 'Instant').click();
    return (await ears.effects()).slice(before).map(({ gain }) => gain);
  };
  await arrive(page);
  await page.goto('#/settings');
  await expectMusicGain(0.1);
  expect(await gainsOfClick()).toEqual([0.3]);

  await slider(page, 'Music').fill('100');
  await expectMusicGain(0.204);
  expect(await gainsOfClick()).toEqual([0.3]);
  await slider(page, 'Effects').fill('0');
  expect(await gainsOfClick()).toEqual([]);
  await expectMusicGain(0.204);

  await page.goto('#/');
  await startBattle(page);
  await button(page, 'Menu').click();
  await slider(page, 'Music').fill('0');
  await slider(page, 'Effects').fill('30');
  await expectThemes(ears, []);
  expect(await gainsOfClick()).toEqual([0.055]);
  await expect.poll(() => stored(page, 'settings')).toMatchObject({ musicVolume: 0, effectsVolume: 30 });
});

test('whoever turned Sound off before there was music hears none, until it is turned on', async ({ page }) => {
  const ears = await listenTo(page);
  await page.goto('#/settings');
  await heading(page, 'Settings').waitFor();
  await tamper(page, 'settings', { ...DEFAULT_SETTINGS, sound: false });
  await page.reload();
  await radio(page, 'Speed', 'Fast').click();
  await expect(slider(page, 'Music')).toBeDisabled();
  await expect.poll(() => stored(page, 'settings')).toMatchObject({ speed: 'fast' });
  expect(await loadedScripts(page)).not.toContain('/audio-');
  await radio(page, 'Sound', 'On').click();
  await expectThemes(ears, ['home']);
  await radio(page, 'Sound', 'Off').click();
  await expectThemes(ears, []);
});

test('each sea and its boss have a theme, which carries on from screen to screen', async ({ page }) => {
  const ears = await listenTo(page);
  const open = async (state, id) => {
    await storeVoyage(page, state, { id });
    await page.goto(`#/voyage/${id}`);
  };
  await arrive(page);
  await expectThemes(ears, ['home']);
  await page.goto('#/records');
  await heading(page, 'Records').waitFor();

  await open(arrivedAt('isle'), 'isle');
  await expectThemes(ears, ['beach']);
  await press(confirm(page));
  await button(page, /^Lead with/).waitFor();
  await leaveMatch(page);
  await expectThemes(ears, ['home']);
  for (const [state, theme] of [
    [enteringSea(1), 'marsh'],
    [enteringSea(2), 'ash'],
    [arrivedAt('boss'), 'boss'],
  ]) {
    await open(state, theme);
    await expectThemes(ears, [theme]);
  }
  const started = (await ears.music()).map(({ seconds }) => themeLasting(seconds));
  expect(started).toEqual(['home', 'beach', 'home', 'marsh', 'ash', 'boss']);
});
