import { createSignal, type JSX } from 'solid-js';
import type { Hero } from '../../ecs/raid/figures.ts';
import { HEROES } from '../../ecs/raid/kinds.ts';
import { Choice } from '../controls/choice.tsx';
import { bindKeys } from '../keys/layers.ts';
import { RAID_KEYS } from './raid-keys.ts';
import { HERO_NAMES } from './words.ts';

/** The chosen hero lasts as long as the page, since a player tends to stay with one. */
const [hero, setHero] = createSignal<Hero>('king');

export { hero };

export function HeroChoice(): JSX.Element {
  bindKeys(RAID_KEYS, { hero: (index) => setHero(index === 0 ? 'king' : 'queen') });
  return (
    <Choice
      legend="Your hero"
      options={HEROES.map((each) => [each, HERO_NAMES[each]] as const)}
      value={hero()}
      onChange={setHero}
    />
  );
}
