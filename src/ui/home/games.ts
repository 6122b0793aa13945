export interface GameCard {
  /** As in records and addresses. */
  name: string;
  title: string;
  blurb: string;
  sprite: string;
  /** Whether players' wins and losses are counted. */
  hasRecord: boolean;
}

export const GAMES: GameCard[] = [
  {
    name: 'voyage',
    title: 'Voyage',
    blurb: 'One crew, all four games.',
    sprite: 'sprites/chart/ship.svg',
    hasRecord: true,
  },
  {
    name: 'duel',
    title: 'Duel',
    blurb: 'Three monsters a side.',
    sprite: 'sprites/monsters/kettlehog.svg',
    hasRecord: true,
  },
  {
    name: 'fleet',
    title: 'Fleet',
    blurb: 'Find the hidden ships.',
    sprite: 'sprites/fleet/emblem.svg',
    hasRecord: true,
  },
  { name: 'raid', title: 'Raid', blurb: 'Storm a walled village.', sprite: 'sprites/raid/king.svg', hasRecord: true },
  {
    name: 'arena',
    title: 'Arena',
    blurb: 'Build two teams and watch them fight.',
    sprite: 'sprites/monsters/anvilhorn.svg',
    hasRecord: false,
  },
];
