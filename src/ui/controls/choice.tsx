import { createUniqueId, Index, type JSX, Show } from 'solid-js';
import { Icon } from './icon.tsx';
import { checkIcon } from './icons.ts';

interface ChoiceProps<Value> {
  legend: string;
  options: readonly (readonly [Value, JSX.Element])[];
  value: Value;
  onChange: (value: Value) => void;
}

/** Radio buttons that look like the game's buttons. */
export function Choice<const Value>(props: ChoiceProps<Value>): JSX.Element {
  const name = createUniqueId();
  const choose = (value: Value, input: HTMLInputElement): void => {
    props.onChange(value);
    // The browser has moved the mark already, so a choice that was refused must move it back.
    for (const [index, each] of input.closest('fieldset')?.querySelectorAll('input').entries() ?? [])
      each.checked = props.options[index][0] === props.value;
  };
  return (
    <fieldset class="choice">
      <legend>{props.legend}</legend>
      <div class="row">
        <Index each={props.options}>
          {(option) => (
            <label class="button">
              <input
                type="radio"
                name={name}
                checked={option()[0] === props.value}
                onChange={(event) => choose(option()[0], event.currentTarget)}
              />
              <Show when={option()[0] === props.value}>
                <Icon svg={checkIcon} />
              </Show>
              {option()[1]}
            </label>
          )}
        </Index>
      </div>
    </fieldset>
  );
}
