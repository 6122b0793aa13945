import { For, type JSX } from 'solid-js';
import type { Figures, Hero, Troop } from '../../../ecs/raid/figures.ts';
import { HEROES, TROOPS } from '../../../ecs/raid/kinds.ts';
import type { RaidSetup } from '../../../ecs/raid/setup.ts';
import { kindName } from '../../../ecs/raid/village.ts';
import { raidSprite } from '../../../scenes/raid/sprites.ts';
import { capitalised } from '../../controls/words.ts';
import type { Guide } from '../../match/guide.tsx';
import { CAMP_KEYS } from './camp-keys.ts';
import { figuresInWords, whatItDoes } from './troop-words.ts';

function UnitList(props: { units: readonly (Hero | Troop)[]; figures: Figures }): JSX.Element {
  return (
    <ul class="camp-units">
      <For each={props.units}>
        {(unit) => (
          <li>
            <img src={raidSprite(unit)} alt="" />
            <p>
              <b>{capitalised(unit)}.</b> {whatItDoes(unit)} <small>{figuresInWords(props.figures, unit)}</small>
            </p>
          </li>
        )}
      </For>
    </ul>
  );
}

export function campGuide({ figures, village: { aim = 'town-hall' } }: RaidSetup): Guide {
  return {
    pages: [
      {
        title: 'Before the raid',
        Body: () => (
          <>
            <p>
              There is a star each for <b>half the buildings</b>, <b>the {kindName(aim)}</b> and <b>everything</b>. The
              rings show how far each defence reaches: tap one to see what it hits. Traps stay hidden.
            </p>
            <UnitList units={HEROES} figures={figures} />
          </>
        ),
      },
      { title: 'The troops', Body: () => <UnitList units={TROOPS} figures={figures} /> },
    ],
    keys: CAMP_KEYS,
  };
}
