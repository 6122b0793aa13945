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
    name: 'duel',
    title: 'Duel',
    blurb: 'Pick three monsters and outwit three more.',
    sprite: 'sprites/monsters/kettlehog.svg',
    hasRecord: true,
  },
  {
    name: 'arena',
    title: 'Arena',
    blurb: 'Build two teams and watch them fight.',
    sprite: 'sprites/monsters/anvilhorn.svg',
    hasRecord: false,
  },
];
