import './players.css';
import { createSignal, type JSX } from 'solid-js';
import { addPlayer, type Player } from '../../storage/players.ts';

interface NameFormProps {
  label: string;
  action: string;
  onAdded: (player: Player) => void;
}

export function NameForm(props: NameFormProps): JSX.Element {
  const [problem, setProblem] = createSignal('');
  let input!: HTMLInputElement;
  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const added = await addPlayer(input.value);
    setProblem(added.ok ? '' : added.reason);
    if (!added.ok) return;
    input.value = '';
    props.onAdded(added.value);
  };
  return (
    <form class="name-form" onSubmit={submit}>
      <label class="field">
        {props.label}
        <input ref={input} autocomplete="off" autocapitalize="words" spellcheck={false} enterkeyhint="done" />
      </label>
      <button type="submit" class="button main">
        {props.action}
      </button>
      <p class="problem" role="alert">
        {problem()}
      </p>
    </form>
  );
}
