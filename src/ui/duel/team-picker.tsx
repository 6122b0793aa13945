import { createSignal, For, Index, type JSX, Show } from 'solid-js';
import { type Roster, type Species, TEAM_SIZE } from '../../ecs/duel/roster.ts';
import { drawTeam } from '../../ecs/duel/setup.ts';
import { createRandom } from '../../ecs/random.ts';
import { playSound } from '../../scenes/sound.ts';
import { takeFocus } from '../controls/focus.ts';
import { Icon, IconButton } from '../controls/icon.tsx';
import { diceFiveIcon, xIcon } from '../controls/icons.ts';
import { Screen } from '../controls/screen.tsx';
import { GuideButton } from '../match/guide.tsx';
import { freshSeed } from '../match/seats.ts';
import { spriteOf } from '../monsters/looks.tsx';
import { duelGuide } from './duel-guide.tsx';
import { Details, MonsterCard } from './monster-card.tsx';
import { MonsterTile } from './monster-tile.tsx';

interface PickerProps {
  name: string;
  roster: Roster;
  team: Species[];
  onChange: (team: Species[]) => void;
  onDone: () => void;
}

/** Orders the monsters one of each type at a time, so that each of the five built-in types fills a column. */
function byTypeInTurn(monsters: Species[]): Species[] {
  const rank = (species: Species): number => monsters.filter(({ type }) => type === species.type).indexOf(species);
  return monsters.toSorted((one, other) => rank(one) - rank(other));
}

function Picker(props: PickerProps): JSX.Element {
  const monsters = byTypeInTurn(props.roster.monsters);
  const [shown, setShown] = createSignal(props.team.at(0) ?? monsters[0]);
  const [news, setNews] = createSignal('Choose a monster to read about it.');
  const isPicked = (species: Species): boolean => props.team.includes(species);
  const isFull = (): boolean => props.team.length === TEAM_SIZE;
  const toggle = (species: Species): void => {
    if (isPicked(species)) {
      props.onChange(props.team.filter((member) => member !== species));
      setNews(`${species.name} leaves your team.`);
    } else if (isFull()) {
      setNews('Your team is full. Take one back first.');
    } else {
      props.onChange([...props.team, species]);
      setNews(`${species.name} joins your team! ${props.team.length} of ${TEAM_SIZE}`);
      playSound('pick');
    }
  };
  const drawAtRandom = (): void => {
    props.onChange(drawTeam(props.roster, createRandom(freshSeed())));
    setShown(props.team[0]);
    setNews('The dice have picked your team.');
  };
  return (
    <Screen
      title={`${props.name}, pick three`}
      tools={
        <>
          <IconButton svg={diceFiveIcon} label="Random team" repeats onClick={drawAtRandom} />
          <GuideButton guide={duelGuide(props.roster.chart)} />
        </>
      }
    >
      <div class="picker">
        <fieldset class="tiles" aria-label="Monsters">
          <For each={monsters}>
            {(species) => (
              <MonsterTile
                species={species}
                isShown={shown() === species}
                isPicked={isPicked(species)}
                onShow={() => setShown(species)}
                onPress={() => toggle(species)}
              />
            )}
          </For>
        </fieldset>
        <Details species={shown()} />
        <div class="tray">
          <p role="status">{news()}</p>
          <Index each={Array.from({ length: TEAM_SIZE }, (_, slot) => props.team.at(slot))}>
            {(member) => (
              <Show when={member()} fallback={<span class="empty slot" />}>
                {(species) => (
                  <button
                    type="button"
                    class="button slot"
                    data-type={species().type}
                    aria-label={`Take back ${species().name}`}
                    onClick={() => toggle(species())}
                  >
                    <img src={spriteOf(species())} alt="" />
                    <Icon svg={xIcon} />
                  </button>
                )}
              </Show>
            )}
          </Index>
          <button
            type="button"
            class="button main"
            aria-disabled={!isFull() && isPicked(shown())}
            onClick={() => (isFull() ? props.onDone() : isPicked(shown()) || toggle(shown()))}
          >
            {isFull() ? 'Review team' : isPicked(shown()) ? 'Choose another' : `Add ${shown().name}`}
          </button>
        </div>
      </div>
    </Screen>
  );
}

export function TeamPicker(props: PickerProps): JSX.Element {
  const [isReviewing, setReviewing] = createSignal(false);
  return (
    <Show when={isReviewing()} fallback={<Picker {...props} onDone={() => setReviewing(true)} />}>
      <Screen title={`${props.name}, is this your team?`} onBack={() => setReviewing(false)}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <section class="sheet" aria-label="Your team" tabindex="0">
          <div class="team-cards">
            <For each={props.team}>{(species) => <MonsterCard species={species} />}</For>
          </div>
        </section>
        <fieldset class="row fill confirm" aria-label="Confirm">
          <button type="button" class="button" onClick={() => setReviewing(false)}>
            Change
          </button>
          <button type="button" class="button main" ref={takeFocus} onClick={() => props.onDone()}>
            Confirm team
          </button>
        </fieldset>
      </Screen>
    </Show>
  );
}
