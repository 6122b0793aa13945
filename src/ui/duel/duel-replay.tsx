import { type Duel, duel } from '../../ecs/duel/duel.ts';
import type { ReplayAdapter } from '../replay/replay-player.ts';
import { DuelField } from './duel-field.tsx';
import { follow } from './follow.ts';

export const replayAdapter: ReplayAdapter<Duel> = {
  game: duel,
  follow,
  ReplayScreen: (props) => (
    <main class="screen duel watching">
      {props.bar}
      <DuelField display={props.display} seed={props.record.seed} jumps={props.jumps} />
      {props.controls}
    </main>
  ),
};
