import type { Signal } from 'solid-js';
import { createRemembered } from '../navigation/remembered.ts';
import type { StepProps } from './step-props.ts';

/** Something chosen but not yet confirmed. It outlasts leaving the screen, for as long as the voyage is at this step. */
export function createStepChoice<Value>({ saved }: StepProps, name: string, initial: Value): Signal<Value> {
  return createRemembered(`${saved.id} ${name}`, initial, () => saved.steps);
}
