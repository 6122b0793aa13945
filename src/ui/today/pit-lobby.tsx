import './today.css';
import { A } from '@solidjs/router';
import { type JSX, Show } from 'solid-js';
import { weekdayOf } from '../../puzzles/date.ts';
import { Icon } from '../controls/icon.tsx';
import { pencilSimpleIcon } from '../controls/icons.ts';
import { Screen } from '../controls/screen.tsx';
import { Difficulty, PuzzleCard } from './cards.tsx';
import { createLocalTime } from './local-time.ts';
import { createOwnPuzzles } from './own-puzzles.ts';
import { PracticePanel } from './practice-panel.tsx';

/** Arena's first screen: today's Pit, practice, and the way to the editor. */
export default function PitLobby(): JSX.Element {
  const now = createLocalTime();
  const puzzles = createOwnPuzzles();
  return (
    <Screen title="Arena">
      <Show when={puzzles()}>
        {(saved) => (
          <div class="sheet">
            <div class="today pit-lobby">
              <header class="panel">
                <h2>Today’s puzzle</h2>
                <Difficulty level={weekdayOf(now().date)} />
              </header>
              <div class="day-cards">
                <PuzzleCard kind="pit" date={now().date} progress={saved().days[now().date]?.pit} />
              </div>
              <div class="extras">
                <PracticePanel kinds={['pit']} />
                <A href="/arena" class="button">
                  <Icon svg={pencilSimpleIcon} />
                  Build your own battle
                </A>
              </div>
            </div>
          </div>
        )}
      </Show>
    </Screen>
  );
}
