import { For } from 'solid-js';
import type { Status } from '../../ecs/components.ts';
import { builtInRules, type DuelRules } from '../../ecs/duel/setup.ts';
import type { TypeChart } from '../../ecs/type-chart.ts';
import { Icon } from '../controls/icon.tsx';
import { heartIcon } from '../controls/icons.ts';
import { capitalised } from '../controls/words.ts';
import type { Guide } from '../match/guide.tsx';
import { spriteOf } from '../monsters/looks.tsx';
import { TypeChartTable } from '../monsters/type-chart.tsx';
import { DUEL_KEYS, GUARDING_KEYS } from './duel-keys.ts';
import { STATUS_ICONS } from './status-looks.ts';

const STATUS_LESSONS: [Status, string][] = [
  ['burn', 'hurts at the end of each turn.'],
  ['poison', 'hurts too, even on the bench.'],
  ['paralysis', 'may cost a turn, never two running.'],
  ['attack', 'and defence go up or down for a while.'],
];

function guardingPage(guardPercent: number): Guide['pages'][number] {
  return {
    title: 'Guarding',
    Body: () => (
      <>
        <p>
          <b>Guard</b> spends your turn, and takes {guardPercent}% off the blows of the foe’s next. You cannot guard
          twice running.
        </p>
        <p>
          Where a foe shows its next move, <Icon svg={heartIcon} /> on a button is the health that the move would then
          take.
        </p>
      </>
    ),
  };
}

/** A match passes its own rules. Before there is a match, the guide describes the built-in ones. */
export function duelGuide(chart: TypeChart, rules: DuelRules = builtInRules()): Guide {
  return {
    pages: [
      {
        title: 'Three against three',
        Body: () => (
          <>
            <div class="figure">
              <For each={['wickmoth', 'anchorjaw', 'escarkeep']}>{(id) => <img src={spriteOf({ id })} alt="" />}</For>
            </div>
            <p>Pick three monsters and choose a lead. Knock out all three of the other side’s to win.</p>
            <p>
              On your turn, <b>use an ability</b> or <b>switch</b>. A monster that switches in strikes a light blow as
              it lands. Each button shows the damage that it will do.
            </p>
          </>
        ),
      },
      {
        title: 'Types matter',
        Body: () => (
          <>
            <p>A strong match-up doubles the damage, and a weak one halves it.</p>
            <TypeChartTable chart={chart} />
          </>
        ),
      },
      {
        title: 'Statuses and the storm',
        Body: () => (
          <>
            <ul>
              <For each={STATUS_LESSONS}>
                {([status, lesson]) => (
                  <li>
                    <Icon svg={STATUS_ICONS[status]} /> <b>{capitalised(status)}</b> {lesson}
                  </li>
                )}
              </For>
            </ul>
            <p>Each badge counts the turns left. Press a team’s card to read all about it.</p>
            <p>
              {rules.secondShield > 0 && 'Whoever moves second starts with a small shield. '}From round{' '}
              {rules.stormRound} a <b>storm</b> batters both fighters, harder every round, so no battle drags on.
            </p>
          </>
        ),
      },
      ...(rules.guardPercent ? [guardingPage(rules.guardPercent)] : []),
    ],
    keys: rules.guardPercent ? GUARDING_KEYS : DUEL_KEYS,
  };
}
