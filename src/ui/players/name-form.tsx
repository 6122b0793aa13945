import './players.css';
import { createSignal, type JSX } from 'solid-js';
import type { Result } from '../../ecs/result.ts';
import { oneAtATime } from '../controls/one-at-a-time.ts';

interface NameFormProps<Value> {
  label: string;
  action: string;
  submit: (typed: string) => Promise<Result<Value>>;
  /** Another button on the screen comes first. */
  isSecondary?: boolean;
  onDone?: (value: Value) => unknown;
}

export function NameForm<Value>(props: NameFormProps<Value>): JSX.Element {
  const [problem, setProblem] = createSignal('');
  let input!: HTMLInputElement;
  const submit = oneAtATime(async (): Promise<void> => {
    const taken = await props.submit(input.value);
    setProblem(taken.ok ? '' : taken.reason);
    if (!taken.ok) return;
    input.value = '';
    await props.onDone?.(taken.value);
  });
  return (
    <form
      class="name-form"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <label class="field">
        {props.label}
        <input ref={input} autocomplete="off" autocapitalize="words" spellcheck={false} enterkeyhint="done" />
      </label>
      <button type="submit" class="button" classList={{ main: !props.isSecondary }}>
        {props.action}
      </button>
      <p class="problem" role="alert">
        {problem()}
      </p>
    </form>
  );
}
