import type { Feat as VoyageFeat } from '../../series/voyage/unlocks.ts';
import { FEAT_WORDS } from '../voyage/words.ts';

/** The figures that feats ask for. They are not taken from the data, so a change there takes no feat away. */
export const BARS = {
  closeHealth: 20,
  sharpShots: 40,
  swiftSeconds: 45,
  buildParts: 6,
  stormTier: 3,
  streakDays: 7,
} as const;

export interface Feat {
  /** Marks of this kind earn it. They are stored, so an id is never changed or used again. */
  id: FeatId;
  group: keyof typeof GROUPS;
  asks: string;
  /** It follows a name, as in “Ana the Deadeye”. */
  title: string;
  /** The sprite on its pennant. */
  emblem: string;
  /** How many different marks it needs. */
  goal: number;
}

type Row = [asks: string, title: string, emblem: string, goal?: number];

const DUEL = {
  'duel-won': ['Win a Duel', 'Duellist', 'monsters/buoyrus'],
  monster: ['Meet all 20 monsters', 'Naturalist', 'relics/captains-log', 20],
  'duel-unscathed': ['Win three against three, and lose no monster', 'Unscathed', 'relics/turtle-shell'],
  'duel-close': [
    `Win three against three with ${BARS.closeHealth} health left, or less`,
    'Daredevil',
    'relics/last-candle',
  ],
  'duel-one-type': ['Beat Normal or Hard with three of one type', 'Purist', 'relics/prism'],
  'duel-hard': ['Beat Hard at Duel', 'Tactician', 'relics/whetstone'],
  'won-with': ['Win with each of the 20 monsters', 'Beast Tamer', 'monsters/anvilhorn', 20],
} satisfies Record<string, Row>;

const FLEET = {
  'fleet-won': ['Win at Fleet', 'Gunner', 'relics/bow-chaser'],
  'fleet-unsunk': ['Win on the Classic board, and lose no ship', 'Unsinkable', 'relics/iron-plating'],
  'fleet-sharp': [`Win on the Classic board within ${BARS.sharpShots} shots`, 'Sharpshooter', 'relics/spyglass'],
  'fleet-hard': ['Beat Hard on the Classic board', 'Admiral', 'monsters/admiral-pinch'],
  'hunt-won': ['Win each of Fleet’s three Hunts', 'Pirate Hunter', 'relics/black-flag', 3],
  'hunt-no-miss': ['Win a Hunt without a miss', 'Deadeye', 'relics/harpoon'],
  'hunt-silent': ['Win a Hunt before any enemy fires', 'Ghost', 'events/ghost-ship'],
} satisfies Record<string, Row>;

const RAID = {
  razed: ['Take three stars at a village of Conquest', 'Wrecker', 'relics/battering-ram'],
  'hero-alone': ['Raze a village of Conquest, and land no troop', 'Lone Wolf', 'raid/king'],
  'classic-run': ['Win a Classic run', 'Marauder', 'raid/barbarian'],
  'razed-swiftly': [
    `Raze three villages of Conquest, each within ${BARS.swiftSeconds} seconds`,
    'Whirlwind',
    'relics/sandglass',
    3,
  ],
  conquered: ['Win at all 18 villages of Conquest', 'Conqueror', 'raid/town-hall', 18],
  star: ['Take all 54 stars of Conquest', 'Master of the Isles', 'raid/star', 54],
} satisfies Record<string, Row>;

const VOYAGE = {
  'pit-won': ['Win a wager in a Pit', 'Gambler', 'chart/pit'],
  'first-boss': [FEAT_WORDS['first-boss'], 'Bold', 'chart/ship-gunboat'],
  'second-boss': [FEAT_WORDS['second-boss'], 'Navigator', 'chart/ship-ark'],
  'three-elites': [FEAT_WORDS['three-elites'], 'Fearless', 'chart/elite'],
  'evolved-crew': [FEAT_WORDS['evolved-crew'], 'Mentor', 'events/egg'],
  'full-build': [`Have ${BARS.buildParts} relics and upgrades of one family`, 'Specialist', 'relics/bellows'],
  win: [FEAT_WORDS.win, 'Liberator', 'chart/ship-cutter'],
  relic: ['Find 25 different relics', 'Collector', 'relics/treasure-map', 25],
  'boss-beaten': ['Beat all six bosses', 'Giant Slayer', 'monsters/kraken', 6],
  'storm-won': ['Win a voyage on Tempest, or a harder tier', 'Storm Rider', 'relics/storm-glass'],
} satisfies Record<VoyageFeat, Row> & Record<string, Row>;

const TWO_DEVICES = {
  'remote-played': ['Play a match on two devices to its end', 'Pen Pal', 'events/bottle'],
  'remote-won': ['Beat a friend at both Duel and Fleet, on two devices', 'Rival', 'relics/signal-flag', 2],
} satisfies Record<string, Row>;

const PUZZLES = {
  'puzzle-solved': ['Solve a daily puzzle', 'Curious', 'relics/ember-lantern'],
  'puzzle-sunday': ['Solve all three of a Sunday’s puzzles', 'Sage', 'monsters/sandhoot'],
  streak: [`Keep a streak for ${BARS.streakDays} days`, 'Steadfast', 'events/lighthouse', BARS.streakDays],
} satisfies Record<string, Row>;

const GROUPS = {
  Duel: DUEL,
  'Fleet and Hunt': FLEET,
  Raid: RAID,
  Voyage: VOYAGE,
  Puzzles: PUZZLES,
  'Two devices': TWO_DEVICES,
};

export type FeatId = { [Group in keyof typeof GROUPS]: keyof (typeof GROUPS)[Group] }[keyof typeof GROUPS];

export const FEATS: Feat[] = Object.entries<Record<string, Row>>(GROUPS).flatMap(([group, rows]) =>
  Object.entries(rows).map(
    ([id, [asks, title, emblem, goal = 1]]) => ({ id, group, asks, title, emblem, goal }) as Feat,
  ),
);
