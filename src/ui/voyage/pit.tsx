import '../arena/arena.css';
import { createResource, For, type JSX, Show } from 'solid-js';
import { arena } from '../../ecs/arena/arena.ts';
import { damageTo } from '../../ecs/arena/attackers.ts';
import type { ArenaMonster } from '../../ecs/arena/setup.ts';
import { createArenaWorld } from '../../ecs/arena/world.ts';
import { Match } from '../../ecs/match.ts';
import { orThrow } from '../../ecs/result.ts';
import { share } from '../../series/voyage/figures.ts';
import { pitCrew, pitSetup, wagersOf } from '../../series/voyage/pit.ts';
import { termsOf } from '../../series/voyage/relics.ts';
import { stopOf } from '../../series/voyage/state.ts';
import { createJobRunner } from '../arena/jobs.tsx';
import { lookalike } from '../arena/lookalike.ts';
import { Watch } from '../arena/watch.tsx';
import { Choice } from '../controls/choice.tsx';
import { takeFocus } from '../controls/focus.ts';
import { Icon } from '../controls/icon.tsx';
import { arrowUpIcon, heartIcon } from '../controls/icons.ts';
import { TypeIcon } from '../monsters/looks.tsx';
import { createStepChoice } from './step-choice.ts';
import type { StepProps } from './step-props.ts';
import { StopPicture, VoyageLayout } from './voyage-layout.tsx';

function Fighter(props: { monster: ArenaMonster }): JSX.Element {
  const { name, type = 'No type', health } = props.monster;
  return (
    <span class="fighter" data-type={type} title={`${name}, ${type}`}>
      <img src={lookalike(props.monster)} alt={`${name}, ${type}, health`} />
      <TypeIcon type={type} />
      <span>
        <Icon svg={heartIcon} />
        {health}
      </span>
    </span>
  );
}

/** The crew is put in order against a table of the blows that each pair would trade. */
export function Pit(props: StepProps): JSX.Element {
  const { voyage, act } = props;
  const { lineUp } = { lineUp: [], ...voyage.step };
  const crew = pitCrew(voyage);
  const wagers = wagersOf(voyage);
  const [order, setOrder] = createStepChoice(props, 'order', [...crew.keys()]);
  const [wager, setWager] = createStepChoice(props, 'wager', wagers[0]);
  const world = createArenaWorld(pitSetup(voyage, lineUp, order()));
  const [mates, foes] = world.teams;
  /** Moves a mate one place forward, or from the front to the back. */
  const advance = (mate: number, button: HTMLElement): void => {
    const place = order().indexOf(mate);
    setOrder(
      order()
        .toSpliced(place, 1)
        .toSpliced(place === 0 ? crew.length : place - 1, 0, mate),
    );
    button.focus();
  };
  return (
    <VoyageLayout {...props} title={stopOf(voyage).name}>
      <section class="sheet" aria-label="The Pit">
        <StopPicture voyage={props.voyage} />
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
              <For each={order()}>
                {(mate, place) => (
                  <tr>
                    <th scope="row">
                      <button
                        type="button"
                        class="button"
                        ref={(button) => place() === 0 && takeFocus(button)}
                        onClick={({ currentTarget }) => advance(mate, currentTarget)}
                      >
                        <span class="visually-hidden">{place() === 0 ? 'Send to the back:' : 'Move up:'}</span>
                        {place() + 1}
                        <Fighter monster={crew[mate]} />
                        <span classList={{ 'upside-down': place() === 0 }}>
                          <Icon svg={arrowUpIcon} />
                        </span>
                      </button>
                    </th>
                    <For each={foes}>
                      {(foe) => (
                        <td>
                          {damageTo(world, mates[mate], foe)} <i>{damageTo(world, foe, mates[mate])}</i>
                        </td>
                      )}
                    </For>
                  </tr>
                )}
              </For>
            </tbody>
          </table>
          <div class="stack">
            <p>
              The two in front trade blows, yours first, and the next in line replaces one that falls. Their line runs
              from left to right. <b>At least one order wins.</b> Nobody is really hurt.
            </p>
            <Choice
              legend="Your wager"
              options={wagers.map((gold) => [gold, `${gold} gold`] as const)}
              value={wager()}
              onChange={setWager}
            />
            <p>
              Win {share(wager(), termsOf(voyage).pitPercent)} gold and a relic, or lose {wager()}.
            </p>
          </div>
        </div>
      </section>
      <fieldset class="row fill confirm" aria-label="Orders">
        <button type="button" class="button" onClick={() => act({ kind: 'pass' })}>
          Walk away
        </button>
        <button type="button" class="button main" onClick={() => act({ kind: 'wager', order: order(), gold: wager() })}>
          Fight
        </button>
      </fieldset>
    </VoyageLayout>
  );
}

/** The order is stored before the fight is shown, so a reload shows the same fight. */
export function PitFight(props: StepProps): JSX.Element {
  const { voyage, act } = props;
  const { lineUp, order } = { lineUp: [], order: [], ...voyage.step };
  const setup = pitSetup(voyage, lineUp, order);
  const jobs = createJobRunner();
  const [transcript] = createResource(async () => orThrow(await jobs.run('fight', setup)));
  const finish = (): void => {
    const match = new Match(arena, setup, 0);
    let outcome = match.outcome();
    for (; !outcome; outcome = match.outcome()) match.tick();
    act({ kind: 'outcome', outcome });
  };
  return (
    <Show when={transcript()} keyed>
      {(fought) => (
        <Watch title={stopOf(voyage).name} fought={{ draft: setup, transcript: fought }} isQuiet>
          <fieldset class="row fill" aria-label="Orders">
            <button type="button" class="button main" onClick={finish}>
              Settle the wager
            </button>
          </fieldset>
        </Watch>
      )}
    </Show>
  );
}
