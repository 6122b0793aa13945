import type { Section, Theme } from '../score.ts';

const A: Section = {
  lead: 'flute',
  bars: [
    ['C', 'G4 - C5 D5 E5 - - G5'],
    ['F', 'A5 - G5 F5 C5 - - .'],
    ['C', 'E5 - D5 C5 G5 - E5 -'],
    ['G', 'D5 - - - - - . .'],
    ['Am', 'A4 - C5 D5 E5 - - A5'],
    ['F', 'A5 - G5 F5 C5 - D5 E5'],
    ['Dm G', 'F5 - A4 - B4 - D5 -'],
    ['C', 'C5 - - - - - . .'],
  ],
  backing: [
    { instrument: 'harp', line: '. 1 3 5 . 5 3 5' },
    { instrument: 'bass', line: '1 - - . 1 - 5 .', lowest: 'F2' },
    { instrument: 'shaker', line: '. . C7 . . . C7 .' },
  ],
};

const B: Section = {
  lead: 'flute',
  bars: [
    ['F', '. A4 C5 F5 - E5 F5 -'],
    ['G', 'G5 - - D5 - - . .'],
    ['Em', '. G4 B4 E5 - D5 E5 -'],
    ['Am', 'E5 - - C5 - - . .'],
    ['Dm', '. F4 A4 D5 - E5 F5 -'],
    ['C', 'G5 - E5 - C5 - E5 -'],
    ['D', 'F#5 - - E5 D5 - A4 -'],
    ['G', 'B4 - D5 - G4 - . .'],
  ],
  backing: [
    { instrument: 'strum', line: '. . 135 . . 135 135 .' },
    { instrument: 'bass', line: '1 - - 1 5 - 3 -', lowest: 'F2' },
    { instrument: 'drum', line: 'C3 . . . C3 . . .' },
    { instrument: 'shaker', line: '. C7 . C7 . C7 . C7' },
  ],
};

/** C major, at a walk. The tune climbs to its top note and comes home, and the B section asks and answers. */
export const home: Theme = { beatsPerMinute: 100, beatsPerBar: 4, sections: [A, { ...A, lead: 'marimba' }, B] };
