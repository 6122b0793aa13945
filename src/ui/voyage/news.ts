import { shipNames, straight } from '../../ecs/fleet/shapes.ts';
import { type Ending, type News, stopOf, type Voyage } from '../../series/voyage/state.ts';

export function shipName({ ships }: Voyage, ship: number): string {
  return shipNames(ships.map(({ size }) => straight(size)))[ship];
}

function sentenceFor(news: News, voyage: Voyage): string {
  const ships = 'ships' in news ? news.ships.map((ship) => shipName(voyage, ship)).join(', ') : '';
  switch (news.kind) {
    case 'gold-won':
      return `You win ${news.gold} gold.`;
    case 'wager-lost':
      return news.gold > 0 ? `You lose your wager of ${news.gold} gold.` : 'You lose, but had nothing at stake.';
    case 'joined':
      return `${news.monster} joins the crew${news.replaced ? `, in ${news.replaced}’s place` : ''}.`;
    case 'knocked-out':
      return `${news.monsters.join(', ')} was knocked out, and goes home.`;
    case 'carried-back':
      return `Carried back wounded: ${news.monsters.join(', ')}.`;
    case 'winning-order':
      return `${news.monsters.join(', then ')} would have won.`;
    case 'raised':
      return `Your ${ships} is raised again.`;
    case 'sunk':
      return `Sunk until repaired: ${ships}.`;
    case 'sunk-in-retreat':
      return `With no star won, your ${ships} is sunk covering the retreat.`;
  }
}

function endingSentence(ending: Ending, voyage: Voyage): string {
  if (ending === 'abandoned') return 'You turned for home.';
  const { name } = stopOf(voyage);
  return {
    won: `${name} has fallen.`,
    'crew-beaten': `Your crew was beaten at ${name}.`,
    'fleet-sunk': `Your fleet went down at ${name}.`,
    'last-ship-lost': `Your last ship was sunk in the retreat from ${name}.`,
  }[ending];
}

/** What the latest step changed, or how the voyage ended, in sentences. */
export function newsInWords(voyage: Voyage): string[] {
  const { step, news } = voyage;
  return step.kind === 'over' ? [endingSentence(step.ending, voyage)] : news.map((each) => sentenceFor(each, voyage));
}
