import type { Section, Theme } from '../score.ts';

const A: Section = {
  lead: 'marimba',
  bars: [
    ['G', 'B4 - D5 G5 - - D5 -'],
    ['F', 'C5 - A4 F5 - - C5 -'],
    ['C', 'E5 - E5 D5 - C5 E5 -'],
    ['G', 'D5 - - B4 - - . .'],
    ['G', 'B4 - D5 G5 - - A5 G5'],
    ['F', 'F5 - C5 A4 - - C5 D5'],
    ['C F', 'E5 - G5 E5 F5 - A4 -'],
    ['G', 'G4 - B4 G4 - - . .'],
  ],
  backing: [
    { instrument: 'strum', line: '. 135 . 135 . 135 . 135' },
    { instrument: 'bass', line: '1 - - 5 - - 1 -', lowest: 'F2' },
    { instrument: 'drum', line: 'C3 . . . C3 . . .' },
    { instrument: 'shaker', line: '. . C7 C7 . . C7 C7' },
  ],
};

const B: Section = {
  lead: 'flute',
  bars: [
    ['Em', 'G5 - - - - - E5 G5'],
    ['Am', 'A5 - - E5 - - C5 -'],
    ['Dm', 'F5 - - - - - D5 F5'],
    ['G', 'G5 - - D5 - - B4 -'],
    ['C', 'E5 - - - - - C5 E5'],
    ['Am', 'A5 - - G5 - - E5 -'],
    ['F', 'F5 - E5 C5 - - A4 -'],
    ['F', 'C5 - - - . . G4 A4'],
  ],
  backing: [
    { instrument: 'harp', line: '1 3 5 1 3 5 3 5' },
    { instrument: 'bass', line: '1 - - 1 - - 5 -', lowest: 'F2' },
    { instrument: 'block', line: 'G5 . . G5 . . D6 .' },
    { instrument: 'shaker', line: '. C7 . C7 . C7 . C7' },
  ],
};

/** G Mixolydian, in a dance rhythm of three, three and two. The B section holds long notes over it. */
export const beach: Theme = { beatsPerMinute: 118, beatsPerBar: 4, sections: [A, { ...A, lead: 'flute' }, B] };
