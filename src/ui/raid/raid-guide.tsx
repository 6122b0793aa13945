import { For, type JSX } from 'solid-js';
import { raidSprite } from '../../scenes/raid/sprites.ts';
import type { Guide } from '../match/guide.tsx';
import { RAID_KEYS } from './raid-keys.ts';

function SpriteList(props: { parts: string[][] }): JSX.Element {
  return (
    <ul class="sprite-list">
      <For each={props.parts}>
        {([sprite, name, lesson]) => (
          <li>
            <img src={raidSprite(sprite)} alt="" />
            <span>
              <b>{name}</b> {lesson}
            </span>
          </li>
        )}
      </For>
    </ul>
  );
}

export const RAID_GUIDE: Guide = {
  game: 'raid',
  pages: [
    {
      title: 'Raze the village',
      Body: () => (
        <>
          <p>Bring down every building before time runs out. You steer the hero, and hold a button to strike.</p>
          <SpriteList
            parts={[
              ['king', 'The King', 'strikes beside him. His axe hits all within five cells.'],
              ['queen', 'The Queen', 'hits the yellow square ahead of her, from beyond the guns’ reach.'],
            ]}
          />
        </>
      ),
    },
    {
      title: 'Send in the troops',
      Body: () => (
        <>
          <p>Choose a troop, then a gate. They find their own way, and you can send them while paused.</p>
          <SpriteList
            parts={[
              ['barbarian', 'Barbarians', 'are tough, and draw fire.'],
              ['archer', 'Archers', 'are frail, but shoot far over walls.'],
              ['balloon', 'Balloons', 'fly straight at the defences.'],
            ]}
          />
        </>
      ),
    },
    {
      title: 'Guns and spells',
      Body: () => (
        <SpriteList
          parts={[
            ['cannon', 'Cannons', 'hit one walker, and no balloon.'],
            ['tower', 'Wizard towers', 'hit a whole crowd, in the air too. Their rings are dashed.'],
            ['rage', 'Rage', 'doubles the damage and speed of all who are on the field when it is cast.'],
            ['heal', 'Heal', 'adds half again to their health. Each spell works once.'],
          ]}
        />
      ),
    },
  ],
  keys: RAID_KEYS,
};

export const SIEGE_GUIDE: Guide = {
  ...RAID_GUIDE,
  game: 'siege',
  pages: [
    {
      title: 'Earn stars',
      Body: () => (
        <>
          <p>
            A Siege gives a star each for <b>half the buildings</b>, <b>the town hall</b> and <b>everything</b>. One
            star wins. Pause to end it with the stars that you have.
          </p>
          <p>Choose a troop, then a gate or any part of the shore. You steer the hero, and hold a button to strike.</p>
        </>
      ),
    },
    {
      title: 'What is new in a Siege',
      Body: () => (
        <SpriteList
          parts={[
            ['king', 'The King’s axe', 'must rest after each swing.'],
            ['queen', 'The Queen’s Eagle Arrow', 'falls on the dashed square, far beyond her yellow one.'],
            ['mortar', 'Mortars', 'reach far, but not what is close. Their shells can be dodged.'],
            ['trap', 'Traps', 'stay hidden until a walker comes near.'],
          ]}
        />
      ),
    },
    ...RAID_GUIDE.pages.slice(1),
  ],
};
