import './players.css';
import { createSignal, type JSX } from 'solid-js';
import type { Result } from '../../ecs/result.ts';

interface NameFormProps<Value> {
  label: string;
  action: string;
  submit: (typed: string) => Promise<Result<Value>>;
  onDone: (value: Value) => void;
}

export function NameForm<Value>(props: NameFormProps<Value>): JSX.Element {
  const [problem, setProblem] = createSignal('');
  let input!: HTMLInputElement;
  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const taken = await props.submit(input.value);
    setProblem(taken.ok ? '' : taken.reason);
    if (!taken.ok) return;
    input.value = '';
    props.onDone(taken.value);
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
