// Changes in words. Each amount comes from applying the change to a copy of the voyage.

import { raidSprite } from '../../scenes/raid/sprites.ts';
import { chartSprite } from '../../scenes/voyage/sprites.ts';
import type { Change, Draft } from '../../series/voyage/change.ts';
import { healthOf, UPGRADES_TO_EVOLVE, upgraded } from '../../series/voyage/mate.ts';
import { type Build, partsOf } from '../../series/voyage/relic.ts';
import { sum } from '../../series/voyage/share.ts';
import { afloat, hullOf } from '../../series/voyage/ships.ts';
import { nextBoss, standing, type Voyage } from '../../series/voyage/state.ts';
import { viewMate } from '../../series/voyage/view.ts';
import { foresee } from '../../series/voyage/voyage.ts';
import { capitalised, counted, listed } from '../controls/words.ts';
import { turnRound } from '../duel/ability-words.ts';
import { describeTrait } from '../duel/trait-words.ts';
import { relicSprite, spriteOf } from '../monsters/looks.tsx';
import { HERO_NAMES } from '../raid/words.ts';
import { growthInWords } from './mate-words.ts';
import { spriteOfRelic } from './sprites.ts';
import { BUILD_WORDS, HERO_WAYS } from './words.ts';

export interface ChangeLook {
  sprite: string;
  title: string;
  detail?: string;
  /** Words in badges: its build, and how near an evolution is. */
  tags?: string[];
  isCost?: boolean;
}

function draftInWords({ of, extra }: Draft): string {
  if (of === 'upgrade') return 'an upgrade';
  return of === 'relic' ? 'a relic' : `a recruit${extra ? ` (+${counted(extra, 'upgrade')})` : ''}`;
}

/** A few words that need no voyage, for a prize or for what comes later. */
export function changeInBrief(change: Change): string {
  if (change.kind === 'draft') return draftInWords(change);
  if (change.kind === 'gold') return `${change.amount} gold`;
  if (change.kind === 'hull') return `${change.amount} hull`;
  if (change.kind === 'stat')
    return `${signed(change.amount)} ${change.stat === 'health' ? 'full health' : change.stat} each`;
  if (change.kind === 'health')
    return change.percent < 0 ? `${-change.percent}% of the crew’s health lost` : `${change.percent}% healing`;
  return change.kind.replace('-', ' a ');
}

export function prizeInWords(changes: Change[]): string {
  return listed(changes.map(changeInBrief));
}

function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

function healthLook(voyage: Voyage, change: Change & { kind: 'health' }): ChangeLook {
  const after = foresee(voyage, change);
  const amount = sum(after.crew.map(healthOf)) - sum(voyage.crew.map(healthOf));
  const revives = standing(after).length > standing(voyage).length ? ', and the fallen rise' : '';
  const title = `${change.percent < 0 ? 'Lose' : 'Heal'} ${Math.abs(change.percent)}%`;
  return {
    sprite: relicSprite('heart'),
    title,
    detail:
      amount === 0 && change.percent > 0 ? 'No mate standing needs it.' : `${signed(amount)} health in all${revives}.`,
    isCost: change.percent < 0,
  };
}

function hullLook(
  voyage: Voyage,
  change: Change & { kind: 'hull' | 'lose-ship' | 'raise-ship' | 'new-ship' },
): ChangeLook {
  const { ships } = foresee(voyage, change);
  const amount = hullOf(ships) - hullOf(voyage.ships);
  const sunk = afloat(voyage.ships).length - afloat(ships).length;
  const sprite = relicSprite('planks');
  if (change.kind !== 'hull') {
    const title = { 'lose-ship': 'Lose a ship', 'raise-ship': 'Raise a sunk ship', 'new-ship': 'Gain a ship' }[
      change.kind
    ];
    return { sprite, title, detail: amount ? `${signed(amount)} hull.` : '', isCost: change.kind === 'lose-ship' };
  }
  if (change.amount < 0)
    return {
      sprite,
      title: `Lose ${-change.amount} hull`,
      detail: sunk > 0 ? `That sinks ${counted(sunk, 'ship')}.` : '',
      isCost: true,
    };
  return { sprite, title: `Mend ${amount || change.amount} hull`, detail: amount ? '' : 'No ship afloat needs it.' };
}

function buildTag(voyage: Voyage, build: Build | undefined): string[] {
  if (!build) return [];
  const owned = partsOf(build, voyage);
  return [`${capitalised(BUILD_WORDS[build])}${owned > 0 ? `: you have ${owned}` : ''}`];
}

function upgradeLook(voyage: Voyage, { monster, upgrade, evolution }: Change & { kind: 'upgrade' }): ChangeLook {
  const mate = voyage.crew.find(({ species }) => species.id === monster);
  if (!mate) return { sprite: relicSprite('training'), title: upgrade.name, detail: 'For a mate that has left.' };
  const count = mate.upgrades.length + 1;
  const progress = count < UPGRADES_TO_EVOLVE ? `Evolves in ${UPGRADES_TO_EVOLVE - count} more` : 'Evolves!';
  // One that the mate has already taken, or has no room for, is shown closed and cannot be tried on.
  const grown = mate.upgrades.some(({ id }) => id === upgrade.id) ? mate : upgraded(mate, upgrade);
  return {
    sprite: spriteOf(mate.species),
    title: `${mate.species.name}: ${upgrade.name}`,
    detail: growthInWords(viewMate(voyage, mate), viewMate(voyage, grown)),
    tags: [...buildTag(voyage, upgrade.build), ...(evolution && !mate.isEvolved ? [progress] : [])],
  };
}

export function lookOf(voyage: Voyage, change: Change): ChangeLook {
  const boss = nextBoss(voyage);
  switch (change.kind) {
    case 'gold': {
      const isCost = change.amount < 0;
      return {
        sprite: relicSprite('coin'),
        title: `${isCost ? 'Pay' : 'Gain'} ${Math.abs(change.amount)} gold`,
        isCost,
      };
    }
    case 'health':
      return healthLook(voyage, change);
    case 'stat':
      return {
        sprite: relicSprite('training'),
        title: `${changeInBrief(change)}, for good`,
        isCost: change.amount < 0,
      };
    case 'draft':
      return {
        sprite: relicSprite(change.of === 'relic' ? 'satchel' : 'training'),
        title: `Choose ${draftInWords(change)}`,
      };
    case 'later':
      return {
        sprite: relicSprite('sandglass'),
        title: `In ${counted(change.stops, 'stop')}: ${prizeInWords(change.changes)}`,
      };
    case 'fight':
      return { sprite: chartSprite('isle'), title: `A Duel, for ${prizeInWords(change.prize)}` };
    case 'arm-boss': {
      const detail = `${turnRound(describeTrait(change.trait))}.`;
      return {
        sprite: relicSprite('skull-coin'),
        title: `${boss?.name} gains ${change.trait.name}`,
        detail,
        isCost: true,
      };
    }
    case 'disarm-boss':
      return {
        sprite: relicSprite('powder-keg'),
        title: `${boss?.name} loses ${boss?.armaments.at(-1)?.name ?? 'an ability'}`,
      };
    case 'relic':
      return {
        sprite: spriteOfRelic(change.relic),
        title: change.relic.name,
        detail: change.relic.text,
        tags: buildTag(voyage, change.relic.build),
      };
    case 'lose-relic':
      return { sprite: spriteOfRelic(change.relic), title: `Give up ${change.relic.name}`, isCost: true };
    case 'upgrade':
      return upgradeLook(voyage, change);
    case 'recruit': {
      const { species, health, upgrades } = viewMate(voyage, change.mate);
      const detail = `${species.type}, ${health} health${upgrades.length ? `, with ${listed(upgrades.map(({ name }) => name))}` : ''}.`;
      return { sprite: spriteOf(species), title: `Recruit ${species.name}`, detail };
    }
    case 'hero':
      return {
        sprite: raidSprite(change.hero),
        title: capitalised(HERO_NAMES[change.hero]),
        detail: HERO_WAYS[change.hero],
      };
    default:
      return hullLook(voyage, change as Parameters<typeof hullLook>[1]);
  }
}

/** Each change is worded against the voyage as a change of full health before it would leave it. */
export function looksOf(voyage: Voyage, changes: Change[]): ChangeLook[] {
  let before = voyage;
  return changes.map((change) => {
    const look = lookOf(before, change);
    if (change.kind === 'stat') before = foresee(before, change);
    return look;
  });
}
