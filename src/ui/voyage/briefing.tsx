import { For, type JSX, Show } from 'solid-js';
import type { Species } from '../../ecs/duel/roster.ts';
import { straight } from '../../ecs/fleet/shapes.ts';
import { bountyOf, isOnLastShip } from '../../series/voyage/aftermath.ts';
import { foesAt, powersOf, starWounds } from '../../series/voyage/battles.ts';
import type { StopKind } from '../../series/voyage/figures.ts';
import { altered } from '../../series/voyage/relics.ts';
import type { Step, Stop, Voyage } from '../../series/voyage/state.ts';
import { counted, listed } from '../controls/words.ts';
import { ShipIcon } from '../fleet/ship-icon.tsx';
import { spriteOf, TypeBadge, TypeIcon } from '../monsters/looks.tsx';
import { armyInWords, STOP_TITLES } from './words.ts';

const PROSPECTS: Record<StopKind, (voyage: Voyage, bounty: number) => string> = {
  isle: (_, bounty) => `A Duel. Wounds last, and defeat ends the voyage. Win ${bounty} gold, a recruit and a relic.`,
  blockade: (voyage, bounty) =>
    `At sea, with your ${listed(powersOf(voyage, voyage.crew).map(({ name }) => name))}. Sunk ships stay lost, and defeat ends the voyage. Win ${bounty} gold and a relic.`,
  stronghold: (voyage, bounty) =>
    `A Siege, with ${armyInWords(voyage)}. Win a relic and ${bounty} gold a star. With no star, lose ${isOnLastShip(voyage) ? 'your last ship, and the voyage' : 'a ship'}.`,
  pit: ({ rules }) =>
    `A puzzle: order your crew to beat a line-up. Wager up to ${rules.wagers.at(-1)} gold, and win a relic.`,
  harbour: () => 'No battle. Buy healing, repairs, relics and these recruits.',
  fortress: (voyage) => {
    const { step } = voyage;
    const stage = stageOf(voyage);
    if (stage === 'raid')
      return `The ships that survived land ${armyInWords(voyage)}. Each star wounds the guardians.${isOnLastShip(voyage) ? ' With none, you lose your last ship, and the voyage.' : ''}`;
    if (stage && step.kind === 'duel')
      return `Your ${counted(step.stars, 'star')} cost the guardians ${step.stars * voyage.rules.starWoundsPercent}% of their health. Win, and the isles are free.`;
    return 'At sea, then a Siege, then a Duel. The ships that survive land the army, and each star wounds the guardians.';
  },
};

/** The game that is next at the fortress, once the ship is there. */
function stageOf({ chart, route, step }: Voyage): Step['kind'] | undefined {
  return route.length === chart.length ? step.kind : undefined;
}

/** A stop's monsters, each with the health that it would start on. */
function monstersAt(voyage: Voyage, stop: Stop): Species[] {
  if (stop.kind === 'harbour') return stop.monsters;
  const stars = voyage.step.kind === 'duel' && stop.kind === 'fortress' ? voyage.step.stars : 0;
  const foes = foesAt(voyage, stop);
  const { wounds } = altered(
    'duel',
    { wounds: [[], foes.map((foe) => starWounds(voyage, foe, stars))] },
    voyage.relics,
  );
  return foes.map((foe, place) => ({ ...foe, health: foe.health - wounds[1][place] }));
}

function isOutmatched({ crew, rules }: Voyage, foes: Species[]): boolean {
  return crew.every(({ species }) => foes.some(({ type }) => rules.typeChart[type]?.[species.type] > 1));
}

/** What a stop is, who is there and what it offers. */
export function Briefing(props: { voyage: Voyage; stop: Stop }): JSX.Element {
  const { voyage, stop } = props;
  const monsters = monstersAt(voyage, stop);
  const stage = stop.kind === 'fortress' ? stageOf(voyage) : undefined;
  const shows = (game: Step['kind']): boolean => stage === undefined || stage === game;
  return (
    <>
      <h2>
        {stop.name} <small>{STOP_TITLES[stop.kind]}</small>
      </h2>
      <ul class="garrison">
        <Show when={stop.ships.length > 0 && shows('fleet')}>
          <li class="flotilla">
            <span class="visually-hidden">Ships of size {stop.ships.join(', ')}</span>
            <For each={stop.ships}>{(size) => <ShipIcon shape={straight(size)} />}</For>
          </li>
        </Show>
        <Show when={stop.towers.length > 0 && shows('raid')}>
          <li>
            Towers <For each={[...new Set(stop.towers)]}>{(type) => <TypeBadge type={type} />}</For>
          </li>
        </Show>
        <For each={shows('duel') ? monsters : []}>
          {(species) => (
            <li data-type={species.type} title={`${species.name}, ${species.type}`}>
              <img src={spriteOf(species)} alt={`${species.name}, ${species.type}, health`} />
              <TypeIcon type={species.type} />
              {species.health}
            </li>
          )}
        </For>
        <Show when={stop.kind === 'isle' && isOutmatched(voyage, monsters)}>
          <li class="peril">Strong against your whole crew!</li>
        </Show>
      </ul>
      <p>{PROSPECTS[stop.kind](voyage, bountyOf(voyage, stop))}</p>
    </>
  );
}
