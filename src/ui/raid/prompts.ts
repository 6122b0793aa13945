import type { RaidEvent } from '../../ecs/raid/events.ts';
import { type Hero, TICKS_A_SECOND } from '../../ecs/raid/figures.ts';
import { hasSpecial } from '../../ecs/raid/hero-blows.ts';
import type { RaidView } from '../../ecs/raid/view.ts';
import { isHeroWaiting } from '../../scenes/raid/framing.ts';
import { capitalised } from '../controls/words.ts';
import { type Card, isSpell, isTroop, isUnattended, troopsLeft } from './cards.ts';
import { troopName } from './words.ts';

/** What a prompt may know of the raid on screen. */
export interface Situation {
  view: RaidView;
  /** Those of the last frame. */
  events: RaidEvent[];
  chosen: Card;
  /** The hero has an errand, or is being steered by hand. */
  isHeroBusy: boolean;
  isInspecting: boolean;
}

export interface Prompt {
  words: string;
  /** The control that it speaks of. */
  pointsAt?: Card | 'special' | 'gates';
}

/** Something to learn by doing. Its prompt is shown whenever it is due, until it has been done once. */
export interface Lesson {
  /** The settings list it by this id once it is done. */
  id: string;
  prompt(situation: Situation): Prompt | false;
  isDone(situation: Situation): boolean;
}

/** A player who has fought this long without a thing is not asked again in this raid. */
const EARLY_SECONDS = 45;

const SPECIAL_PROMPTS: Record<Hero, string> = {
  king: 'Press Axe, and the King hits everything around him.',
  queen: 'Press Eagle, and a great arrow falls on the dashed square.',
};

function secondsOf({ ticks }: RaidView): number {
  return ticks / TICKS_A_SECOND;
}

function isEarly(view: RaidView): boolean {
  return view.ticks > 0 && secondsOf(view) < EARLY_SECONDS;
}

function landingPrompt({ view, chosen }: Situation): Prompt | false {
  const [first] = troopsLeft(view);
  if (!isTroop(chosen)) return Boolean(first) && { words: 'Choose a card to land its troops.', pointsAt: first };
  if (view.rules === 'siege') return { words: `Tap the shore to land your ${troopName(chosen)}.` };
  return { words: `Tap a gate to send in your ${troopName(chosen)}.`, pointsAt: 'gates' };
}

function sendingPrompt({ view, chosen }: Situation): Prompt {
  const [{ kind }] = view.units;
  const words = `a building to send the ${capitalised(kind)} against it.`;
  return chosen === 'hero'
    ? { words: `Tap ${words}` }
    : { words: `Choose your hero, then tap ${words}`, pointsAt: 'hero' };
}

export const LESSONS: Lesson[] = [
  ...(['classic', 'siege'] as const).map(
    (rules): Lesson => ({
      id: `raid-land-${rules}`,
      prompt: (situation) => situation.view.rules === rules && landingPrompt(situation),
      isDone: ({ view }) => view.rules === rules && view.units.length > 1,
    }),
  ),
  {
    id: 'raid-hold',
    prompt: ({ view, chosen }) =>
      isTroop(chosen) && secondsOf(view) < 10 && { words: 'Keep your finger down to land one after another.' },
    isDone: ({ view }) => view.units.length > 1 && troopsLeft(view).length === 0,
  },
  {
    id: 'raid-send',
    prompt: (situation) => isEarly(situation.view) && situation.view.units[0].health > 0 && sendingPrompt(situation),
    isDone: ({ isHeroBusy }) => isHeroBusy,
  },
  {
    id: 'raid-cast',
    prompt: ({ view }) =>
      isEarly(view) && {
        words: view.figures.aimedSpells
          ? 'Choose Rage, to double the damage and speed of a crowd.'
          : 'Press Rage to double the damage and speed of all who have landed.',
        pointsAt: 'rage',
      },
    isDone: ({ view }) => view.reserves.rage === 0 || view.reserves.heal === 0,
  },
  {
    id: 'raid-special',
    prompt: ({ view }) => {
      const [{ kind, health }] = view.units;
      const isReady = health > 0 && hasSpecial(view.figures, kind);
      return isEarly(view) && isReady && { words: SPECIAL_PROMPTS[kind as Hero], pointsAt: 'special' };
    },
    isDone: ({ view, events }) =>
      view.orders.cooldown > 0 || events.some((event) => event.kind === 'blast' && event.by === 'king'),
  },
  {
    id: 'raid-inspect',
    prompt: ({ view }) => secondsOf(view) < EARLY_SECONDS && { words: 'Press and hold a defence to see what it hits.' },
    isDone: ({ isInspecting }) => isInspecting,
  },
];

/** What the screen is waiting for, which is said however often it has been done before. */
export function awaited(situation: Situation): Prompt | undefined {
  const { view, chosen, isHeroBusy } = situation;
  if (isSpell(chosen)) return { words: `Tap where ${capitalised(chosen)} should fall.` };
  if (isUnattended(view)) return { words: 'Your hero is down, and your troops fight on.' };
  const [hero, ...troops] = view.units;
  const isFighting = troops.some(({ health }) => health > 0) || (hero.health > 0 && isHeroBusy);
  const [first] = troopsLeft(view);
  if (view.ticks === 0) return undefined;
  if (isFighting) return !first && !isHeroBusy && isHeroWaiting(view) ? sendingPrompt(situation) : undefined;
  if (!first) return sendingPrompt(situation);
  return isTroop(chosen)
    ? landingPrompt(situation) || undefined
    : { words: 'You still have troops to land.', pointsAt: first };
}

/** What the keys do while they have the map's cursor. */
export function cursorWords(chosen: Card): string {
  const use = isTroop(chosen)
    ? `lands your ${troopName(chosen)}`
    : isSpell(chosen)
      ? `casts ${capitalised(chosen)}`
      : 'sends your hero';
  return `Enter ${use}. N goes to the next building.`;
}
