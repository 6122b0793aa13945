import { shipNames, straight } from '../../ecs/fleet/shapes.ts';
import type { News } from '../../series/voyage/news.ts';
import { type Step, stopOf, type Voyage } from '../../series/voyage/state.ts';
import { listed } from '../controls/words.ts';

export function shipName({ ships }: Voyage, ship: number): string {
  return shipNames(ships.map(({ size }) => straight(size)))[ship];
}

function sentenceFor(news: News, voyage: Voyage): string {
  const ships = 'ships' in news ? news.ships.map((ship) => shipName(voyage, ship)).join(', ') : '';
  const names = 'names' in news ? listed(news.names) : '';
  const isOne = 'names' in news && news.names.length === 1;
  switch (news.kind) {
    case 'gold-won':
      return `You win ${news.amount} gold.`;
    case 'gold-paid':
      return `You pay ${news.amount} gold.`;
    case 'wager-lost':
      return news.amount > 0 ? `You lose your wager of ${news.amount} gold.` : 'You lose, but had nothing at stake.';
    case 'healed':
      return `The crew regains ${news.amount} health.`;
    case 'hurt':
      return `The crew loses ${news.amount} health.`;
    case 'mended':
      return `${news.amount} hull is mended.`;
    case 'damaged':
      return `Your ships lose ${news.amount} hull.`;
    case 'joined':
      return `${news.monster} joins the crew${news.replaced ? `, in ${news.replaced}’s place` : ''}.`;
    case 'upgraded':
      return `${news.monster} gains ${news.upgrade}.`;
    case 'evolved':
      return `${news.monster} evolves!`;
    case 'down':
      return `${names} ${isOne ? 'is' : 'are'} down, until a cove, a harbour or a boss’s fall.`;
    case 'knocked-out':
      return `${names} was knocked out, and goes home.`;
    case 'revived':
      return `${names} ${isOne ? 'is' : 'are'} up again.`;
    case 'carried-back':
      return `Carried back wounded: ${news.names.join(', ')}.`;
    case 'winning-order':
      return `${news.names.join(', then ')} would have won.`;
    case 'relic-won':
      return `${names} is aboard.`;
    case 'relic-lost':
      return `You part with ${names}.`;
    case 'due':
      return `${names}!`;
    case 'boss-felled':
      return `${names} has fallen!`;
    case 'boss-armed':
      return `The boss gains ${names}.`;
    case 'boss-stripped':
      return `The boss loses ${names}.`;
    case 'aim-missed':
      return 'The stronghold keeps its prize.';
    case 'launched':
      return `Your ${ships} joins the fleet.`;
    case 'raised':
      return `Your ${ships} is raised again.`;
    case 'sunk':
      return `Sunk until repaired: ${ships}.`;
    case 'sunk-in-retreat':
      return `With no star won, your ${ships} is sunk covering the retreat.`;
  }
}

function endingSentence({ ending, victors = [] }: Step & { kind: 'over' }, voyage: Voyage): string {
  if (ending === 'abandoned') return 'You turned for home.';
  const { name, kind } = stopOf(voyage);
  const place = kind === 'boss' && victors.length > 0 ? '' : ` at ${name}`;
  const foes = listed(victors.map((victor) => `${victor.name}, with ${victor.health} health left`));
  return {
    won: `${name} has fallen.`,
    'crew-beaten': `Your crew was beaten${place}${foes && ` by ${foes}`}.`,
    drawn: `Your last mate and the last foe fell together at ${name}, and a draw is not a win.`,
    'gave-up': `You gave up the battle at ${name}.`,
    'fleet-sunk': `Your fleet went down at ${name}.`,
    'last-ship-lost': `Your last ship was sunk in the retreat from ${name}.`,
  }[ending];
}

/** What the latest step changed, or how the voyage ended, in sentences. */
export function newsInWords(voyage: Voyage): string[] {
  const { step, news } = voyage;
  return step.kind === 'over' ? [endingSentence(step, voyage)] : news.map((each) => sentenceFor(each, voyage));
}
