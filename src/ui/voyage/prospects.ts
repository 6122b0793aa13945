// What a stop asks and offers, in words. Every figure comes from the code that will apply it.
import { isOnLastShip } from '../../series/voyage/aftermath.ts';
import { armyAboard } from '../../series/voyage/battles.ts';
import { termsOf } from '../../series/voyage/modifiers.ts';
import { stakeOf, starGold, winningsOf } from '../../series/voyage/prizes.ts';
import { stopOf, type Voyage } from '../../series/voyage/state.ts';
import type { Stop } from '../../series/voyage/stop.ts';
import type { StopView } from '../../series/voyage/view.ts';
import { listed } from '../controls/words.ts';
import { prizeInWords } from './change-looks.ts';
import { armyInWords } from './words.ts';

export function isAt(voyage: Voyage, { name }: Stop): boolean {
  return voyage.route.length > 0 && voyage.step.kind !== 'sail' && stopOf(voyage).name === name;
}

function siegeRisk(voyage: Voyage): string {
  return `With no star, lose ${isOnLastShip(voyage) ? 'your last ship, and the voyage' : 'a ship'}.`;
}

function bossProspect(voyage: Voyage, stop: StopView): string {
  const { kind } = voyage.step;
  const stage = isAt(voyage, stop) ? kind : 'sail';
  const arms = listed(stop.armaments.map(({ name }) => name));
  const hunt = stop.hunt && (stage === 'sail' || stage === 'fleet');
  const siege = stop.siege && stage !== 'duel';
  return [
    hunt && `First a Hunt${arms && ': each ship sunk before it fires strips an ability'}.`,
    siege && `${hunt ? 'Then' : 'First'} a Siege${arms && ': each star strips an ability'}. ${siegeRisk(voyage)}`,
    arms && `It has ${arms}.`,
    !hunt && !siege && stop.foes[0].species.description,
  ]
    .filter(Boolean)
    .join(' ');
}

export function prospectOf(voyage: Voyage, stop: StopView): string {
  const prize = prizeInWords(stop.prize);
  switch (stop.kind) {
    case 'isle':
      return `A Duel. Win ${prize}.`;
    case 'elite':
      return `A hard Duel. Win ${prize}.`;
    case 'blockade':
      return `A Hunt. Damage to your ships lasts. Win ${prize}.`;
    case 'stronghold':
      return `A Siege, with ${armyInWords(armyAboard(voyage))}. Its ${stop.siege?.aim} holds ${prize}, and a star pays ${starGold(voyage)} gold. ${siegeRisk(voyage)}`;
    case 'pit': {
      const stake = stakeOf(voyage);
      return `A puzzle, with one try. Stake ${stake} gold, to win ${prizeInWords([{ kind: 'gold', amount: winningsOf(voyage, { stake }) }, ...stop.prize])}.`;
    }
    case 'unknown':
      return isAt(voyage, stop)
        ? `A Duel. Win ${prize}.`
        : 'Something is out there. It will offer one thing for another.';
    case 'cove':
      return `Heal ${termsOf(voyage).covePercent}% and revive the fallen, or train one mate. Not both.`;
    case 'harbour':
      return 'A shop for healing, repairs, upgrades, relics and a recruit.';
    case 'boss':
      return bossProspect(voyage, stop);
  }
}
