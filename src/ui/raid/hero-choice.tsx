import './hero-choice.css';
import { createSignal, type JSX } from 'solid-js';
import type { Hero } from '../../ecs/raid/figures.ts';
import { HEROES } from '../../ecs/raid/kinds.ts';
import { raidSprite } from '../../scenes/raid/sprites.ts';
import { Choice } from '../controls/choice.tsx';
import { bindKeys } from '../keys/layers.ts';
import { RAID_KEYS } from './raid-keys.ts';
import { HERO_NAMES } from './words.ts';

/** The chosen hero lasts as long as the page, since a player tends to stay with one. */
const [hero, setHero] = createSignal<Hero>('king');

export { hero };

export function swapHero(): void {
  setHero(hero() === 'king' ? 'queen' : 'king');
}

/** A screen that has another use for the digits turns `hasKeys` off. */
export function HeroChoice(props: { hasKeys?: boolean }): JSX.Element {
  const options = HEROES.map((each): [Hero, JSX.Element] => [
    each,
    <>
      <img class="hero-portrait" src={raidSprite(each)} alt="" />
      <span class="hero-name">{HERO_NAMES[each]}</span>
    </>,
  ]);
  const choose = (index: number): void => {
    setHero(index === 0 ? 'king' : 'queen');
    document.querySelector<HTMLElement>('label:has(.hero-portrait) :checked')?.focus();
  };
  bindKeys(RAID_KEYS, { hero: choose }, { when: () => props.hasKeys ?? true });
  return <Choice legend="Your hero" options={options} value={hero()} onChange={setHero} />;
}
