import type { Section, Theme } from '../score.ts';

const A: Section = {
  lead: 'reed',
  bars: [
    ['Dm', 'D5 - - E5 F5 -'],
    ['G', 'B4 - - - G4 -'],
    ['Dm', 'A4 - D5 - F5 E5'],
    ['Am', 'E5 - - - . .'],
    ['F', 'F5 - - G5 A5 -'],
    ['G', 'G5 - D5 - B4 -'],
    ['Am', 'C5 - - B4 A4 C5'],
    ['Dm', 'D5 - - - . .'],
  ],
  backing: [
    { instrument: 'harp', line: '. . 35 . 35 .' },
    { instrument: 'bass', line: '1 - - - . .', lowest: 'F2' },
    { instrument: 'block', line: '. . . . . A5' },
  ],
};

const B: Section = {
  lead: 'reed',
  bars: [
    ['F', 'A5 - - - F5 G5'],
    ['C', 'E5 - - - C5 -'],
    ['G', 'G5 - - - D5 E5'],
    ['Em', 'B4 - - - G4 -'],
    ['F', 'A4 - C5 - F5 -'],
    ['G', 'G5 - - F5 D5 -'],
    ['Em', 'E5 - B4 - G4 -'],
    ['Am', 'A4 - - - C5 -'],
  ],
  backing: [
    { instrument: 'harp', line: '. 1 3 5 3 5' },
    { instrument: 'bass', line: '1 - - - 5 -', lowest: 'F2' },
    { instrument: 'shaker', line: '. . C7 . C7 .' },
  ],
};

/** D Dorian, as a slow waltz. The major chord on G is what keeps it from being plain minor. */
export const marsh: Theme = { beatsPerMinute: 88, beatsPerBar: 3, sections: [A, { ...A, lead: 'marimba' }, B] };
