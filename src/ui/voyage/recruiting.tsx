import { For, type JSX, Show } from 'solid-js';
import { TEAM_SIZE } from '../../ecs/duel/roster.ts';
import type { Option } from '../../series/voyage/change.ts';
import { healthOf, type Mate } from '../../series/voyage/mate.ts';
import { Choice } from '../controls/choice.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { counted } from '../controls/words.ts';
import { MonsterTile } from '../duel/monster-tile.tsx';
import { spriteOf } from '../monsters/looks.tsx';
import { MateCard } from './mate-card.tsx';
import { createPick } from './pick.ts';
import { createStepChoice } from './step-choice.ts';
import type { StepProps } from './step-props.ts';
import { News, VoyageLayout } from './voyage-layout.tsx';

export function recruitIn({ changes }: Option): Mate | undefined {
  return changes.find((change) => change.kind === 'recruit')?.mate;
}

/** Shows a recruit in full and, in a full crew, asks whose place it takes. */
export function RecruitDialog(props: StepProps & { option: number; mate: Mate; onClose: () => void }): JSX.Element {
  const { voyage, act, option, mate } = props;
  const { crew } = voyage;
  const upgrades = crew.map((each) => each.upgrades.length);
  const [leaver, setLeaver] = createStepChoice(props, 'leaver', upgrades.indexOf(Math.min(...upgrades)));
  const isFull = crew.length === TEAM_SIZE;
  const face = (each: Mate): JSX.Element => (
    <span class="leaver">
      <img src={spriteOf(each.species)} alt={each.species.name} />
      <small>{healthOf(each)} health</small>
      <small>{counted(each.upgrades.length, 'upgrade')}</small>
    </span>
  );
  return (
    <Dialog title="A recruit?" class="hiring" onClose={props.onClose}>
      <Show when={isFull}>
        <Choice
          legend="The crew is full. Who would leave?"
          options={crew.map((each, place) => [place, face(each)] as const)}
          value={leaver()}
          onChange={setLeaver}
        />
      </Show>
      <MateCard voyage={voyage} mate={mate} />
      <button
        type="button"
        class="button main"
        onClick={() => act({ kind: 'take', option, ...(isFull && { replacing: leaver() }) })}
      >
        Take {mate.species.name}
        {isFull && ` for ${crew[leaver()].species.name}`}
      </button>
    </Dialog>
  );
}

/** The first mate, or a choice of recruits for an empty place. */
export function Recruits(props: StepProps & { mates: Mate[] }): JSX.Element {
  const { voyage, act, mates } = props;
  const isMuster = voyage.step.kind === 'muster';
  let take: HTMLButtonElement | undefined;
  const [place, setPlace] = createPick(props, { count: mates.length, first: 0 }, () => take);
  const picked = (): Mate => mates[place() ?? 0];
  return (
    <VoyageLayout {...props} title={isMuster ? 'Your first mate' : 'A recruit'}>
      <section class="sheet" aria-label="Recruits">
        <div class="panel muster">
          <div class="stack">
            <News voyage={voyage} />
            <p>
              {isMuster
                ? 'One monster sails with you. Two more will join on the way.'
                : 'One of these may join. A crew of different types has more answers.'}
            </p>
            <fieldset class="candidates" classList={{ many: mates.length > TEAM_SIZE }} aria-label="Monsters">
              <For each={mates}>
                {(mate, index) => (
                  <MonsterTile
                    species={mate.species}
                    health={healthOf(mate)}
                    isShown={picked() === mate}
                    isPicked={picked() === mate}
                    onShow={() => setPlace(index())}
                  />
                )}
              </For>
            </fieldset>
          </div>
          <Show when={picked()} keyed>
            {(mate) => <MateCard voyage={voyage} mate={mate} />}
          </Show>
        </div>
      </section>
      <fieldset class="row fill confirm" aria-label="Orders">
        <Show when={!isMuster}>
          <button type="button" class="button" onClick={() => act({ kind: 'leave' })}>
            Nobody
          </button>
        </Show>
        <button
          type="button"
          ref={take}
          class="button main"
          onClick={() => act({ kind: 'take', option: place() ?? 0 })}
        >
          Take {picked().species.name}
        </button>
      </fieldset>
    </VoyageLayout>
  );
}
