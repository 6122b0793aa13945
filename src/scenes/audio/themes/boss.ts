import type { Section, Theme } from '../score.ts';

const A: Section = {
  lead: 'horn',
  bars: [
    ['Cm', 'C5 - . C5 G4 - C5 D5'],
    ['Cm', 'Eb5 - D5 C5 G5 - - -'],
    ['Ab', 'Ab5 - . Ab5 Eb5 - C5 Eb5'],
    ['G', 'D5 - B4 - G4 - - .'],
    ['Cm', 'C5 - . C5 G4 - C5 D5'],
    ['Fm', 'F5 - Eb5 F5 Ab5 - - -'],
    ['Ab G', 'Eb5 - C5 Eb5 D5 - B4 D5'],
    ['Cm', 'C5 - - - . . . .'],
  ],
  backing: [
    { instrument: 'strum', line: '135 . . 135 . . 135 .' },
    { instrument: 'bass', line: '1 1 5 1 1 1 5 1', lowest: 'F2' },
    { instrument: 'drum', line: 'C3 . . C3 C3 . . .' },
    { instrument: 'shaker', line: '. . C7 . . . C7 C7' },
  ],
};

const B: Section = {
  lead: 'horn',
  bars: [
    ['Fm', 'Ab4 - - - C5 - F5 -'],
    ['Cm', 'Eb5 - - - - - D5 C5'],
    ['Ab', 'C5 - - - Eb5 - Ab5 -'],
    ['G', 'G5 - - - - - F5 Eb5'],
    ['Fm', 'F5 - - Ab5 - - F5 -'],
    ['Cm', 'G5 - - Eb5 - - C5 -'],
    ['Ab', 'Eb5 - C5 - Ab4 - C5 -'],
    ['G', 'B4 - D5 - G5 F5 D5 B4'],
  ],
  backing: [
    { instrument: 'strum', line: '1 3 5 3 1 3 5 3' },
    { instrument: 'pad', line: '135 - - - - - - -' },
    { instrument: 'bass', line: '1 - 1 1 - 1 5 1', lowest: 'F2' },
    { instrument: 'drum', line: 'C3 . G3 . C3 C3 G3 .' },
    { instrument: 'shaker', line: '. C7 . C7 . C7 . C7' },
  ],
};

/** C harmonic minor, fast, over a bass that never rests. The B section rises in long notes. */
export const boss: Theme = { beatsPerMinute: 144, beatsPerBar: 4, sections: [A, { ...A, lead: 'reed' }, B] };
