import type { Section, Theme } from '../score.ts';

const A: Section = {
  lead: 'horn',
  bars: [
    ['Em', 'E4 - - G4 B4 - - -'],
    ['F', 'C5 - B4 A4 F4 - - -'],
    ['Em', 'G4 - - A4 B4 - E5 -'],
    ['Dm', 'D5 - - - A4 - - .'],
    ['Am', 'C5 - - D5 E5 - - -'],
    ['F', 'F5 - E5 C5 A4 - - -'],
    ['Dm F', 'D5 - A4 - A4 G4 F4 -'],
    ['Em', 'E4 - - - - - . .'],
  ],
  backing: [
    { instrument: 'pad', line: '135 - - - 135 - - -', lowest: 'E3' },
    { instrument: 'bass', line: '1 - - 1 1 - - .', lowest: 'F2' },
    { instrument: 'drum', line: 'B2 . . . B2 . E3 E3' },
  ],
};

const B: Section = {
  lead: 'horn',
  bars: [
    ['C', 'E5 - G5 - - - E5 C5'],
    ['G', 'D5 - - - B4 - - .'],
    ['Am', 'C5 - E5 - - - C5 A4'],
    ['Em', 'B4 - - - G4 - - .'],
    ['F', 'A4 - C5 - F5 - - E5'],
    ['Dm', 'D5 - F5 - A5 - - G5'],
    ['F', 'F5 - - - C5 - A4 -'],
    ['F', 'A4 - G4 - F4 - - .'],
  ],
  backing: [
    { instrument: 'harp', line: '1 5 3 5 1 5 3 5' },
    { instrument: 'bass', line: '1 - - - 5 - - -', lowest: 'F2' },
    { instrument: 'drum', line: 'B2 . . E3 B2 . . .' },
    { instrument: 'shaker', line: '. . C7 . . . C7 .' },
  ],
};

/** E Phrygian, as a slow march. Each section sinks from F to E, the half step that marks the mode. */
export const ash: Theme = { beatsPerMinute: 78, beatsPerBar: 4, sections: [A, B] };
