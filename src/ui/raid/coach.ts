import { type Accessor, createEffect, createSignal, untrack } from 'solid-js';
import { changeSettings, settings } from '../state/settings.ts';
import { LESSONS, type Prompt, type Situation } from './prompts.ts';

/** The prompt of the first lesson that is due. `teachesAll` brings back those that were done in earlier raids. */
export function createCoach(situation: Accessor<Situation>, teachesAll: boolean): Accessor<Prompt | undefined> {
  const [lessons, setLessons] = createSignal(LESSONS.filter(({ id }) => teachesAll || !settings().taught.includes(id)));
  createEffect(() => {
    const done = lessons().filter(({ isDone }) => isDone(situation()));
    if (done.length === 0) return;
    setLessons((left) => left.filter((lesson) => !done.includes(lesson)));
    untrack(() => changeSettings({ taught: [...new Set([...settings().taught, ...done.map(({ id }) => id)])] }));
  });
  return () =>
    lessons()
      .map(({ prompt }) => prompt(situation()))
      .find((prompt) => prompt !== false);
}
