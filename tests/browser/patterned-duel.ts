import { duel } from '../../src/ecs/duel/duel.ts';
import { builtInRoster } from '../../src/ecs/duel/roster.ts';
import { builtInRules } from '../../src/ecs/duel/setup.ts';
import { Match } from '../../src/ecs/match.ts';
import { orThrow } from '../../src/ecs/result.ts';
import { read } from '../../src/ecs/schema.ts';
import { tamper } from './player.ts';

const { monsters, chart } = builtInRoster();
const hit = (power) => ({ kind: 'damage', power });
const RELICS = 'ember-lantern leech-pearl barnacle-mail war-drum whetstone harpoon prism powder-keg'.split(' ');

export const mate = (id, changes) => ({ ...monsters.find((monster) => monster.id === id), ...changes });

/** Stone, with 100 in every stat. Its abilities are a plain hit, Wind Up, Smash and Bristle. */
export const foe = (name, changes) => ({
  ...mate('escarkeep', { name, health: 100, attack: 100, defence: 100 }),
  abilities: [
    { name: 'Bump', effects: [hit(20)] },
    { name: 'Wind Up', effects: [{ kind: 'attack', turns: 1, percent: 50 }] },
    { name: 'Smash', effects: [hit(120)] },
    { name: 'Bristle', effects: [{ kind: 'thorns', turns: 2, percent: 50 }] },
  ],
  ...changes,
});

/** A dozen traits, of which eight are relics. */
export const LADEN = [
  { name: 'Ember Lantern', when: 'hits', effects: [{ kind: 'burn', turns: 1, percent: 4 }] },
  { name: 'Leech Pearl', when: 'hits', ifFoe: 'burn', effects: [{ kind: 'heal', percent: 4 }] },
  { name: 'Barnacle Mail', when: 'enters', once: true, effects: [{ kind: 'shield', percent: 5 }] },
  { name: 'War Drum', when: 'guards', effects: [{ kind: 'attack', turns: 1, percent: 30 }] },
  { name: 'The Whetstone of the Age', when: 'falls', effects: [hit(5)] },
  ...Array.from({ length: 7 }, (_, index) => ({
    name: `Keepsake ${index + 1}`,
    when: 'knocks-out',
    effects: [{ kind: 'heal', target: 'own-team', percent: 1 }],
  })),
].map((trait, index) => ({ ...trait, icon: RELICS[index] }));

/** Stores a Guest's duel against foes that follow patterns, and opens it. With `hasLeads`, it begins in battle. */
export async function openPatternedDuel(page, { id = 'patterned', hasLeads = true, foeName = 'Wild isle', ...given }) {
  const rules = { ...builtInRules(), secondShield: 0, guardPercent: 70 };
  const match = new Match(
    duel,
    orThrow(read(duel.schemas.setup, { first: 0, chart, rules, ...given }, 'The setup')),
    1,
  );
  for (const seat of hasLeads ? [0, 1] : []) match.play(seat, { kind: 'lead', monster: 0 });
  await tamper(page, `unfinished:${id}`, {
    format: 2,
    id,
    seats: [{ kind: 'guest' }, { kind: 'computer', level: 'normal', seed: 1, name: foeName }],
    updated: '2026-01-01T00:00:00.000Z',
    record: match.record(),
    checksum: Match.checksumOf(match),
  });
  await page.goto(`#/duel/match/${id}`);
}
