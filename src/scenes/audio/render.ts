import { buildNote, SAMPLE_RATE } from './instruments.ts';
import { type Note, readScore, type Theme } from './score.ts';

/** Groups the notes that sound the same, so that each sound is built once. */
function groupAlike(notes: Note[]): Note[][] {
  const groups = new Map<string, Note[]>();
  for (const note of notes) {
    const key = `${note.instrument} ${note.pitch} ${note.length}`;
    groups.set(key, [...(groups.get(key) ?? []), note]);
  }
  return [...groups.values()];
}

/** What rings on past the loop's end is added to its start, so the loop has no click. */
function mixInto(loop: Float32Array, samples: number[], start: number): void {
  for (let index = 0; index < samples.length; index++) loop[(start + index) % loop.length] += samples[index];
}

/**
 * Renders one loop of a theme. ZzFX cannot be loaded in a worker, which has no audio context, so the page gets a turn
 * after each layer of each sound.
 */
export async function renderTheme(theme: Theme): Promise<Float32Array<ArrayBuffer>> {
  const { notes, seconds } = readScore(theme);
  const loop = new Float32Array(Math.round(seconds * SAMPLE_RATE));
  for (const alike of groupAlike(notes)) {
    const [{ instrument, pitch, length }] = alike;
    for (const samples of buildNote(instrument, pitch, length)) {
      for (const { start } of alike) mixInto(loop, samples, Math.round(start * SAMPLE_RATE));
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  return loop;
}
