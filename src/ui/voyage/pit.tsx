import '../arena/arena.css';
import './pit.css';
import { createResource, For, type JSX, Show } from 'solid-js';
import { damageTo } from '../../ecs/arena/attackers.ts';
import { ordersOf, type PitFighter, pitOutcome, pitSetup } from '../../ecs/arena/pit.ts';
import { createArenaWorld } from '../../ecs/arena/world.ts';
import { orThrow } from '../../ecs/result.ts';
import { prizeOf, winningsOf } from '../../series/voyage/prizes.ts';
import { type Step, stopOf } from '../../series/voyage/state.ts';
import { createJobRunner } from '../arena/jobs.tsx';
import { Watch } from '../arena/watch.tsx';
import { takeFocus } from '../controls/focus.ts';
import { Icon } from '../controls/icon.tsx';
import { heartIcon } from '../controls/icons.ts';
import { bindKeys } from '../keys/layers.ts';
import { spriteOf, TypeIcon } from '../monsters/looks.tsx';
import { prizeInWords } from './change-looks.ts';
import { stopSprite } from './sprites.ts';
import { createStepChoice } from './step-choice.ts';
import type { StepProps } from './step-props.ts';
import { VOYAGE_KEYS } from './voyage-keys.ts';
import { StopPicture, VoyageLayout } from './voyage-layout.tsx';

function Fighter(props: { monster: PitFighter }): JSX.Element {
  const { name, sprite, type = 'No type', health } = props.monster;
  return (
    <span class="fighter" data-type={type} title={`${name}, ${type}`}>
      <img src={spriteOf({ id: sprite })} alt={`${name}, ${type}, health`} />
      <TypeIcon type={type} />
      <span>
        <Icon svg={heartIcon} />
        {health}
      </span>
    </span>
  );
}

/** A team is chosen and put in order against a table of the blows that each pair would trade. */
export function Pit(props: StepProps): JSX.Element {
  const { voyage, act } = props;
  const pit = voyage.step as Step & { kind: 'pit' };
  const { fighters, lineUp, stake } = pit;
  const size = ordersOf(pit)[0].length;
  const [order, setOrder] = createStepChoice<number[]>(props, 'order', []);
  const world = createArenaWorld(pitSetup(pit, [...fighters.keys()], voyage.rules.typeChart));
  const [mates, foes] = world.teams;
  const prize = [{ kind: 'gold', amount: winningsOf(voyage, pit) } as const, ...prizeOf(voyage, stopOf(voyage))];
  const isReady = (): boolean => order().length === size;
  /** A fighter joins the end of the line, in the last one's place if that is full, or else leaves it. */
  const toggle = (fighter: number): void => {
    if (fighter >= fighters.length) return;
    setOrder(
      order().includes(fighter) ? order().filter((each) => each !== fighter) : [...order().slice(0, size - 1), fighter],
    );
  };
  bindKeys(VOYAGE_KEYS, { choose: toggle });
  return (
    <VoyageLayout {...props} title={stopOf(voyage).name}>
      <section class="sheet offering" aria-label="The Pit">
        <StopPicture voyage={voyage} sprite={stopSprite(stopOf(voyage))} />
        <div class="panel pit">
          <table>
            <thead>
              <tr>
                <th scope="col">
                  <small>
                    You deal
                    <br />
                    <i>They deal</i>
                  </small>
                </th>
                <For each={lineUp}>
                  {(foe) => (
                    <th scope="col">
                      <Fighter monster={foe} />
                    </th>
                  )}
                </For>
              </tr>
            </thead>
            <tbody>
              <For each={fighters}>
                {(fighter, place) => (
                  <tr>
                    <th scope="row">
                      <button
                        type="button"
                        class="button"
                        data-repeats
                        aria-pressed={order().includes(place())}
                        ref={(button) => place() === 0 && takeFocus(button)}
                        onClick={() => toggle(place())}
                      >
                        <Fighter monster={fighter} />
                        <span class="rank">{['1st', '2nd', '3rd'][order().indexOf(place())]}</span>
                      </button>
                    </th>
                    <For each={foes}>
                      {(foe) => (
                        <td>
                          {damageTo(world, mates[place()], foe)} <i>{damageTo(world, foe, mates[place()])}</i>
                        </td>
                      )}
                    </For>
                  </tr>
                )}
              </For>
            </tbody>
          </table>
          <p>
            Tap {size} in order. The sides take turns, yours first, and the next in line replaces one that falls. Theirs
            runs from the left. <b>Some order wins</b> {prizeInWords(prize)}. A loss costs {stake} gold, and nobody is
            hurt.
          </p>
        </div>
      </section>
      <fieldset class="row fill confirm" aria-label="Orders">
        <button type="button" class="button" onClick={() => act({ kind: 'leave' })}>
          Walk away
        </button>
        <button
          type="button"
          class="button main"
          aria-disabled={!isReady()}
          onClick={() => isReady() && act({ kind: 'wager', order: order() })}
        >
          {isReady() ? 'Fight' : `Choose ${size - order().length}${order().length > 0 ? ' more' : ''}`}
        </button>
      </fieldset>
    </VoyageLayout>
  );
}

/** The order is stored before the fight is shown, so a reload shows the same fight. */
export function PitFight(props: StepProps): JSX.Element {
  const { voyage, act } = props;
  const pit = voyage.step as Step & { kind: 'arena' };
  const setup = pitSetup(pit, pit.order, voyage.rules.typeChart);
  const teams = [pit.order.map((place) => pit.fighters[place]), pit.lineUp];
  const sprites = teams.map((team) => team.map(({ sprite }) => spriteOf({ id: sprite })));
  const jobs = createJobRunner();
  const [transcript] = createResource(async () => orThrow(await jobs.run('fight', setup)));
  return (
    <Show when={transcript()} keyed>
      {(fought) => (
        <Watch title={stopOf(voyage).name} fought={{ draft: setup, transcript: fought, sprites }} isQuiet>
          <fieldset class="row fill" aria-label="Orders">
            <button
              type="button"
              class="button main"
              onClick={() => act({ kind: 'outcome', outcome: pitOutcome(setup) })}
            >
              Settle the wager
            </button>
          </fieldset>
        </Watch>
      )}
    </Show>
  );
}
