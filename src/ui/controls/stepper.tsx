import type { JSX } from 'solid-js';
import { IconButton } from './icon.tsx';
import { minusIcon, plusIcon } from './icons.ts';

interface StepperProps {
  label: string;
  /** `less` and `more` label the two buttons. */
  less: string;
  more: string;
  min: number;
  max: number;
  value: number;
  onChange: (value: number) => void;
}

/** A slider for large changes, between two buttons for single steps. */
export function Stepper(props: StepperProps): JSX.Element {
  const change = (value: number): void => props.onChange(Math.max(props.min, Math.min(props.max, value)));
  return (
    <div class="stepper" data-repeats>
      <IconButton svg={minusIcon} label={props.less} onClick={() => change(props.value - 1)} />
      <label>
        {props.label}
        <input
          type="range"
          min={props.min}
          max={props.max}
          value={props.value}
          onInput={({ target }) => change(target.valueAsNumber)}
        />
      </label>
      <IconButton svg={plusIcon} label={props.more} onClick={() => change(props.value + 1)} />
    </div>
  );
}
