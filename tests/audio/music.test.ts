import { describe, expect, test, vi } from 'vitest';
import { SAMPLE_RATE } from '../../src/scenes/audio/instruments.ts';
import { renderTheme } from '../../src/scenes/audio/render.ts';
import { readScore } from '../../src/scenes/audio/score.ts';
import { THEMES } from '../../src/scenes/audio/themes.ts';

// ZzFX opens an audio context on import. Building samples does not use it.
vi.hoisted(() => vi.stubGlobal('AudioContext', class {}));

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const loudnessOf = (samples) => Math.sqrt(samples.reduce((total, sample) => total + sample ** 2, 0) / samples.length);

function isSilentAnywhere(loop) {
  const seconds = Array.from({ length: loop.length / SAMPLE_RATE }, (_, second) => second * SAMPLE_RATE);
  return seconds.some((start) => !(loudnessOf(loop.subarray(start, start + SAMPLE_RATE)) > 0.02));
}

const isClipped = (loop) => peakOf(loop) >= 1;

/** A click is a sharp corner in the wave. At the seam, none may be much sharper than those just before it. */
function clicksAtSeam(loop) {
  const cornerAt = (index) => Math.abs(loop.at(index - 1) - 2 * loop.at(index) + loop.at(index + 1));
  const before = Array.from({ length: 200 }, (_, index) => cornerAt(-2 - index));
  return Math.max(cornerAt(-1), cornerAt(0)) > Math.max(...before) + 0.01;
}

describe.each(Object.entries(THEMES))('the %s theme', async (_, theme) => {
  const loop = await renderTheme(theme);

  test('lasts 30 to 60 seconds', () => {
    expect(loop.length / SAMPLE_RATE).toBeGreaterThanOrEqual(30);
    expect(loop.length / SAMPLE_RATE).toBeLessThanOrEqual(60);
  });

  test('has no silent second', () => {
    expect(isSilentAnywhere(loop)).toBe(false);
    expect(isSilentAnywhere(loop.slice().fill(0, 5 * SAMPLE_RATE, 6 * SAMPLE_RATE))).toBe(true);
  });

  test('is not clipped', () => {
    expect(isClipped(loop)).toBe(false);
    expect(isClipped(loop.map((sample) => sample * 3))).toBe(true);
  });

  test('has no click where it loops', () => {
    expect(clicksAtSeam(loop)).toBe(false);
    const cutAtPeak = loop.findLastIndex((sample) => sample > 0.3);
    expect(clicksAtSeam(loop.subarray(0, cutAtPeak))).toBe(true);
  });

  test('fills every bar of every part', () => {
    const lines = theme.sections.flatMap(({ bars, backing }) => [
      ...bars.map(([, melody]) => melody),
      ...backing.map(({ line }) => line),
    ]);
    expect(lines.filter((line) => line.split(' ').length !== 2 * theme.beatsPerBar)).toEqual([]);
  });

  test('has a tone of the chord wherever the melody meets a change of chord', () => {
    const backing = [{ instrument: 'pad', line: '135 135' }];
    const clashes = theme.sections
      .flatMap(({ bars }) => bars)
      .filter((bar) => {
        const { notes } = readScore({ ...theme, sections: [{ lead: 'flute', bars: [bar], backing }] });
        const [melody, chords] = ['flute', 'pad'].map((name) => notes.filter(({ instrument }) => instrument === name));
        return melody.some(({ start, pitch }) => {
          const chord = chords.filter((tone) => tone.start === start && (start === 0 || bar[0].includes(' ')));
          return chord.length > 0 && chord.every((tone) => (tone.pitch - pitch) % 12 !== 0);
        });
      });
    expect(clashes).toEqual([]);
  });
});

test('a score gives notes their pitches and times, and chord tones follow the chords', () => {
  const backing = [{ instrument: 'bass', line: '1 . 35 -', lowest: 'F2' }];
  const sections = [{ lead: 'flute', bars: [['Am Eb', 'A4 - . F#5']], backing }];
  expect(readScore({ beatsPerMinute: 60, beatsPerBar: 2, sections })).toEqual({
    seconds: 2,
    notes: [
      { instrument: 'flute', pitch: 69, start: 0, length: 1 },
      { instrument: 'flute', pitch: 78, start: 1.5, length: 0.5 },
      { instrument: 'bass', pitch: 45, start: 0, length: 0.5 },
      { instrument: 'bass', pitch: 43, start: 1, length: 1 },
      { instrument: 'bass', pitch: 46, start: 1, length: 1 },
    ],
  });
});

test('a note is rendered in tune, and rings on from the end of the loop into its start', async () => {
  const sections = [{ lead: 'reed', bars: [['A', '. . A4 -']], backing: [] }];
  const loop = await renderTheme({ beatsPerMinute: 60, beatsPerBar: 2, sections });
  const note = loop.subarray(SAMPLE_RATE);
  expect(note.filter((sample, index) => sample < 0 && note[index - 1] >= 0).length).toBeCloseTo(440, -0.5);
  expect(peakOf(loop.subarray(0, 100))).toBeGreaterThan(0.05);
});
