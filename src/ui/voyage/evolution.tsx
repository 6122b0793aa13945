import { type JSX, onMount, Show } from 'solid-js';
import { playSound } from '../../scenes/sound.ts';
import type { Mate } from '../../series/voyage/mate.ts';
import { viewMate } from '../../series/voyage/view.ts';
import { Dialog } from '../controls/dialog.tsx';
import { describeTrait } from '../duel/trait-words.ts';
import { spriteOf } from '../monsters/looks.tsx';
import { createStepChoice } from './step-choice.ts';
import type { StepProps } from './step-props.ts';

function Evolving(props: StepProps & { mate: Mate; formerName: string; onClose: () => void }): JSX.Element {
  const { id, name, traits = [] } = props.mate.species;
  const { health, attack } = viewMate(props.voyage, props.mate).species;
  const trait = traits.at(-1);
  onMount(() => playSound('win'));
  return (
    <Dialog title={`${props.formerName} evolves!`} class="evolution" onClose={props.onClose}>
      <div class="forms" data-type={props.mate.species.type}>
        <img src={spriteOf({ id })} alt="" />
        <img src={spriteOf(props.mate.species)} alt="" />
      </div>
      <h3>{name}</h3>
      <p>
        Health {health}, attack {attack}.
        <br />
        <b>{trait?.name}</b> {trait && `${describeTrait(trait)}.`}
      </p>
      <button type="button" class="button main" autofocus onClick={props.onClose}>
        Sail on
      </button>
    </Dialog>
  );
}

/** Shows the evolution that the latest step brought, until it is dismissed. */
export function Evolution(props: StepProps): JSX.Element {
  const { news, crew } = props.voyage;
  const evolved = news.find((each) => each.kind === 'evolved');
  const [isSeen, setSeen] = createStepChoice(props, 'evolution', false);
  return (
    <Show when={!isSeen() && crew.find(({ species }) => species.id === evolved?.id)} keyed>
      {(mate) => <Evolving {...props} mate={mate} formerName={evolved?.monster ?? ''} onClose={() => setSeen(true)} />}
    </Show>
  );
}
