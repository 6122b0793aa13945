import { ZZFX } from 'zzfx';

/** Soft timbres need no more, and it halves the work and the memory. */
export const SAMPLE_RATE = 24_000;

const WAVES = { sine: 0, triangle: 1, noise: 4 };

/** One wave of an instrument. Times are in seconds. */
interface Layer {
  volume: number;
  /** Its frequency, as a multiple of the note's. */
  harmonic?: number;
  wave?: keyof typeof WAVES;
  attack?: number;
  /** Over this time it falls to `held`, the share of its volume that lasts as long as the note. */
  decay: number;
  held?: number;
  /** Bends the pitch, in ZzFX's units. */
  slide?: number;
  /** ZzFX's filter: above 0 it cuts the lows, and below 0 the highs. */
  filter?: number;
}

/** How long a held note takes to die away. */
const RELEASE = 0.14;

const INSTRUMENTS = {
  flute: [
    { volume: 0.24, attack: 0.04, decay: 0.2, held: 0.7 },
    { volume: 0.05, harmonic: 2, attack: 0.06, decay: 0.2, held: 0.5 },
  ],
  marimba: [
    { volume: 0.22, decay: 0.16, held: 0.3 },
    { volume: 0.14, decay: 0.5 },
    { volume: 0.06, harmonic: 4, decay: 0.07 },
  ],
  reed: [{ volume: 0.27, wave: 'triangle', attack: 0.07, decay: 0.2, held: 0.75 }],
  horn: [
    { volume: 0.21, wave: 'triangle', attack: 0.03, decay: 0.14, held: 0.75 },
    { volume: 0.08, harmonic: 2, attack: 0.05, decay: 0.14, held: 0.7 },
  ],
  harp: [{ volume: 0.11, wave: 'triangle', decay: 0.6 }],
  strum: [{ volume: 0.06, wave: 'triangle', decay: 0.2 }],
  pad: [{ volume: 0.035, attack: 0.35, decay: 0.3, held: 0.8 }],
  // A phone's speaker cannot play the lowest wave, so the octave above carries the line there.
  bass: [
    { volume: 0.19, wave: 'triangle', attack: 0.01, decay: 0.18, held: 0.45 },
    { volume: 0.06, harmonic: 2, attack: 0.01, decay: 0.3 },
  ],
  drum: [{ volume: 0.17, decay: 0.14, slide: -0.9 }],
  block: [{ volume: 0.07, decay: 0.04 }],
  shaker: [{ volume: 0.018, wave: 'noise', attack: 0.012, decay: 0.05, filter: 2200 }],
} satisfies Record<string, Layer[]>;

export type Instrument = keyof typeof INSTRUMENTS;

function buildLayer(layer: Layer, frequency: number, seconds: number): number[] {
  const { volume, harmonic = 1, wave = 'sine', attack = 0.004, decay, held = 0, slide = 0, filter = 0 } = layer;
  const sustain = held && Math.max(0, seconds - attack - decay - RELEASE / 2);
  // ZzFX takes its parameters by place. Those that are 0 here add randomness, jumps, noise and echo.
  const tone = [volume, 0, frequency * harmonic, attack, sustain, held && RELEASE, WAVES[wave], 1, slide];
  const shaping = [0, 0, 0, 0, 0, 0, 0, 0, held, decay, 0, filter];
  return ZZFX.buildSamples.call({ sampleRate: SAMPLE_RATE, volume: 1 }, ...tone, ...shaping);
}

/** Builds the samples of a note's layers, one at a time. `pitch` is a MIDI note number. */
export function* buildNote(instrument: Instrument, pitch: number, seconds: number): Generator<number[]> {
  for (const layer of INSTRUMENTS[instrument]) yield buildLayer(layer, 440 * 2 ** ((pitch - 69) / 12), seconds);
}
