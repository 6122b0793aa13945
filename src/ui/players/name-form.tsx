import './players.css';
import { createSignal, type JSX } from 'solid-js';
import type { Result } from '../../ecs/result.ts';
import { oneAtATime } from '../controls/one-at-a-time.ts';

interface NameFormProps<Value> {
  label: string;
  action: string;
  submit: (typed: string) => Promise<Result<Value>>;
  /**
   * A main button that comes first, and goes on with a name or without. It is given a function that takes the name if
   * one was typed, and resolves to false if that was refused.
   */
  lead?: (takeIfTyped: () => Promise<boolean>) => JSX.Element;
  onDone?: (value: Value) => unknown;
}

export function NameForm<Value>(props: NameFormProps<Value>): JSX.Element {
  const [problem, setProblem] = createSignal('');
  let input!: HTMLInputElement;
  const take = async (): Promise<Result<Value>> => {
    const taken = await props.submit(input.value);
    setProblem(taken.ok ? '' : taken.reason);
    if (taken.ok) input.value = '';
    return taken;
  };
  const submit = oneAtATime(async (): Promise<void> => {
    const taken = await take();
    if (taken.ok) await props.onDone?.(taken.value);
  });
  const takeIfTyped = async (): Promise<boolean> => input.value.trim() === '' || (await take()).ok;
  return (
    <>
      {props.lead?.(takeIfTyped)}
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
        <button type="submit" class="button" classList={{ main: !props.lead }}>
          {props.action}
        </button>
        <p class="problem" role="alert">
          {problem()}
        </p>
      </form>
    </>
  );
}
