import type { Instrument } from './instruments.ts';

/**
 * One bar of one instrument, with a word for each half beat. A word is a note such as `F#5`, or tones of the present
 * chord such as `1` or `135`. `-` holds the word before it, and `.` is a rest.
 */
type Line = string;

/** Its chords, such as `Dm G`, which share the bar equally, and its melody. */
type Bar = [chords: string, melody: Line];

/** A line that is repeated in every bar of a section. */
interface Part {
  instrument: Instrument;
  line: Line;
  /** Chord tones are played in the octave above this note, so they move little from chord to chord. */
  lowest?: string;
}

export interface Section {
  lead: Instrument;
  bars: Bar[];
  backing: Part[];
}

export interface Theme {
  beatsPerMinute: number;
  beatsPerBar: number;
  sections: Section[];
}

/** `pitch` is a MIDI note number. Times are in seconds. */
export interface Note {
  instrument: Instrument;
  pitch: number;
  start: number;
  length: number;
}

const OCTAVE = 12;

/** How many semitones above C a note or a chord's root is. */
function semitonesOf(name: string): number {
  return 'C D EF G A B'.indexOf(name[0]) + Number(name[1] === '#') - Number(name[1] === 'b');
}

function pitchOf(note: string): number {
  return semitonesOf(note) + OCTAVE * (Number(note.at(-1)) + 1);
}

function pitchesOf(word: string, chord: string, lowest = 'G3'): number[] {
  if (/^[A-G]/.test(word)) return [pitchOf(word)];
  const intervals: Record<string, number> = { 1: 0, 3: chord.endsWith('m') ? 3 : 4, 5: 7 };
  const root = semitonesOf(chord) - semitonesOf(lowest) + OCTAVE;
  return [...word].map((tone) => pitchOf(lowest) + ((root + intervals[tone]) % OCTAVE));
}

function notesOfPart({ instrument, line, lowest }: Part, chords: string[], start: number, seconds: number): Note[] {
  const words = line.split(' ');
  const step = seconds / words.length;
  return words.flatMap((word, place) => {
    if (word === '-' || word === '.') return [];
    let steps = 1;
    while (words[place + steps] === '-') steps++;
    const chord = chords[Math.floor((place * chords.length) / words.length)];
    const timing = { start: start + place * step, length: steps * step };
    return pitchesOf(word, chord, lowest).map((pitch) => ({ instrument, pitch, ...timing }));
  });
}

/** Lists every note of a theme, and gives its length. */
export function readScore({ beatsPerMinute, beatsPerBar, sections }: Theme): { notes: Note[]; seconds: number } {
  const barSeconds = (60 * beatsPerBar) / beatsPerMinute;
  const bars = sections.flatMap(({ lead, bars, backing }) =>
    bars.map(([chords, line]) => ({ chords: chords.split(' '), parts: [{ instrument: lead, line }, ...backing] })),
  );
  const notes = bars.flatMap(({ chords, parts }, index) =>
    parts.flatMap((part) => notesOfPart(part, chords, index * barSeconds, barSeconds)),
  );
  return { notes, seconds: bars.length * barSeconds };
}
