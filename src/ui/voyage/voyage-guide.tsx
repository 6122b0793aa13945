import { For } from 'solid-js';
import { chartSprite } from '../../scenes/voyage/sprites.ts';
import { ROSTER } from '../../series/voyage/content/content.ts';
import type { Guide } from '../match/guide.tsx';
import { spriteOf } from '../monsters/looks.tsx';
import { TypeChartTable } from '../monsters/type-chart.tsx';
import { VOYAGE_KEYS } from './voyage-keys.ts';

const STOPS = [
  ['isle', 'A wild isle', 'is a short Duel, for an upgrade.'],
  ['elite', 'An elite', 'is a hard Duel, for a relic.'],
  ['blockade', 'A blockade', 'is a Hunt. Each mate lends a power.'],
  ['stronghold', 'A stronghold', 'is a Siege. Your ships carry the army.'],
  ['pit', 'A Pit', 'is a puzzle for a stake.'],
  ['unknown', 'An unknown stop', 'offers one thing for another.'],
  ['cove', 'A cove', 'heals or trains.'],
  ['harbour', 'A harbour', 'is a shop.'],
];

export const VOYAGE_GUIDE: Guide = {
  pages: [
    {
      title: 'Three seas, three bosses',
      Body: () => (
        <>
          <div class="figure">
            <img src={spriteOf({ id: 'stovepinch' })} alt="" />
            <img src={spriteOf({ id: 'stovepinch-evolved' })} alt="" />
          </div>
          <p>Wins give upgrades, and a mate evolves at its third. Relics change the rules, and work best together.</p>
          <p>
            Sailing heals nothing: health and hull are what you spend. The voyage ends when a Duel is lost or drawn, or
            the last ship sinks.
          </p>
        </>
      ),
    },
    {
      title: 'The stops',
      Body: () => (
        <ul class="sprite-list">
          <For each={STOPS}>
            {([sprite, name, words]) => (
              <li>
                <img src={chartSprite(sprite)} alt="" />
                <p>
                  <b>{name}</b> {words}
                </p>
              </li>
            )}
          </For>
        </ul>
      ),
    },
    {
      title: 'Choose your route by type',
      Body: () => (
        <>
          <p>The chart shows the types of wild monsters and of towers. Sail where your crew is strong.</p>
          <TypeChartTable chart={ROSTER.chart} />
        </>
      ),
    },
  ],
  keys: VOYAGE_KEYS,
};
