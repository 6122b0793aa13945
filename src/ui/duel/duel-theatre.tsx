import { type Duel, duel } from '../../ecs/duel/duel.ts';
import type { Theatre } from '../replay/projector.ts';
import { DuelField } from './duel-field.tsx';
import { follow } from './follow.ts';

export const theatre: Theatre<Duel> = {
  game: duel,
  follow,
  Stage: (props) => (
    <main class="screen duel watching">
      {props.bar}
      <DuelField showing={props.showing} seed={props.seed} cuts={props.cuts} />
      {props.controls}
    </main>
  ),
};
