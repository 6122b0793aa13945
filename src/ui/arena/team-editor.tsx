import { createEffect, For, Index, type JSX, Show } from 'solid-js';
import { MAX_MONSTERS } from '../../ecs/arena/setup.ts';
import type { Seat } from '../../ecs/seat.ts';
import type { DraftMonster, DraftTeam } from '../../storage/arena-draft.ts';
import { Icon, IconButton } from '../controls/icon.tsx';
import {
  arrowFatDownIcon,
  arrowFatUpIcon,
  bookOpenIcon,
  caretLeftIcon,
  caretRightIcon,
  plusIcon,
  trashIcon,
} from '../controls/icons.ts';
import { noteChange } from '../controls/shown-at.ts';
import { counted } from '../controls/words.ts';
import { createRemembered } from '../navigation/remembered.ts';
import { lookalike } from './lookalike.ts';

/** Only a page of a team is ever in the document, however long the team is. */
const PAGE_LENGTH = 8;

/** Reads a number, with or without thousands separators. Other text is kept, so that the check can quote it. */
function figureOf(typed: string): number | string {
  const figure = typed.normalize('NFKC').trim();
  return /^(\d+|\d{1,3}([, ]\d{3})+)$/.test(figure) ? Number(figure.replace(/[, ]/g, '')) : typed;
}

/** Leaves what is being typed alone, so that a half-typed `00` is not rewritten as `0`. */
function showFigure(input: HTMLInputElement, figure: number | string): void {
  if (figureOf(input.value) !== figure) input.value = String(figure);
}

interface RowProps {
  monster: DraftMonster;
  place: number;
  types: string[];
  onChange: (change: Partial<DraftMonster>) => void;
  onMove: (by: number) => void;
  onRemove: () => void;
}

function MonsterRow(props: RowProps): JSX.Element {
  const figure = (label: string, field: 'health' | 'attack'): JSX.Element => (
    <label class={`field ${field}-field`}>
      {label}
      <input
        inputmode="numeric"
        ref={(input) => createEffect(() => showFigure(input, props.monster[field]))}
        onInput={({ target }) => props.onChange({ [field]: figureOf(target.value) })}
      />
    </label>
  );
  return (
    <li>
      <fieldset class="monster-row" data-type={props.monster.type} aria-label={`Monster ${props.place + 1}`}>
        <img src={lookalike(props.monster)} alt="" />
        <label class="field name-field">
          <span>
            <span aria-hidden="true">{props.place + 1}. </span>Name
          </span>
          <input value={props.monster.name} onInput={({ target }) => props.onChange({ name: target.value })} />
        </label>
        <label class="field type-field">
          Type
          <select onChange={({ target }) => props.onChange({ type: target.value || undefined })}>
            <For each={['', ...props.types]}>
              {(type) => (
                <option value={type} selected={type === (props.monster.type ?? '')}>
                  {type || 'None'}
                </option>
              )}
            </For>
          </select>
        </label>
        {figure('Health', 'health')}
        {figure('Attack', 'attack')}
        <div class="moves">
          <IconButton svg={arrowFatUpIcon} label="Move up" onClick={() => props.onMove(-1)} />
          <IconButton svg={arrowFatDownIcon} label="Move down" onClick={() => props.onMove(1)} />
          <IconButton svg={trashIcon} label="Remove" onClick={props.onRemove} />
        </div>
      </fieldset>
    </li>
  );
}

interface TeamEditorProps {
  seat: Seat;
  team: DraftTeam;
  types: string[];
  onChange: (team: DraftTeam) => void;
  /** Lets the player choose from the Duel roster. */
  recruit: (onChosen: (monster: DraftMonster) => void) => void;
}

export function TeamEditor(props: TeamEditorProps): JSX.Element {
  const [wantedPage, setPage] = createRemembered(`arena page ${props.seat}`, 0);
  const monsters = (): DraftMonster[] => props.team.monsters;
  const pages = (): number => Math.max(1, Math.ceil(monsters().length / PAGE_LENGTH));
  const page = (): number => Math.min(wantedPage(), pages() - 1);
  const start = (): number => page() * PAGE_LENGTH;
  const setMonsters = (changed: DraftMonster[]): void => props.onChange({ ...props.team, monsters: changed });
  let list!: HTMLOListElement;

  const add = (monster: DraftMonster): void => {
    if (monsters().length < MAX_MONSTERS) setMonsters([...monsters(), monster]);
    setPage(pages() - 1);
    list.lastElementChild?.scrollIntoView({ block: 'nearest' });
  };
  const remove = (place: number): void => {
    setMonsters(monsters().toSpliced(place, 1));
    noteChange(list);
  };
  const move = (place: number, by: number): void => {
    const to = place + by;
    if (to < 0 || to >= monsters().length) return;
    setMonsters(monsters().with(place, monsters()[to]).with(to, monsters()[place]));
    // The focus follows the monster, so that the same key moves it again.
    setPage(Math.floor(to / PAGE_LENGTH));
    list.children[to % PAGE_LENGTH].querySelectorAll('button')[by < 0 ? 0 : 1].focus();
  };
  return (
    <section
      class="panel stack team-editor"
      data-seat={props.seat}
      aria-label={props.seat === 0 ? 'First team' : 'Second team'}
    >
      <label class="field team-name">
        {props.seat === 0 ? 'First team (strikes first)' : 'Second team'}
        <input
          value={props.team.name}
          onInput={({ target }) => props.onChange({ ...props.team, name: target.value })}
        />
      </label>
      <ol ref={list}>
        <Index each={monsters().slice(start(), start() + PAGE_LENGTH)}>
          {(monster, row) => (
            <MonsterRow
              monster={monster()}
              place={start() + row}
              types={props.types}
              onChange={(change) => setMonsters(monsters().with(start() + row, { ...monster(), ...change }))}
              onMove={(by) => move(start() + row, by)}
              onRemove={() => remove(start() + row)}
            />
          )}
        </Index>
      </ol>
      <Show when={pages() > 1}>
        <div class="row pages">
          <IconButton
            svg={caretLeftIcon}
            label="Earlier monsters"
            repeats
            onClick={() => setPage((page() + pages() - 1) % pages())}
          />
          <span>
            Page {page() + 1} of {pages()} · {counted(monsters().length, 'monster')}
          </span>
          <IconButton
            svg={caretRightIcon}
            label="Later monsters"
            repeats
            onClick={() => setPage((page() + 1) % pages())}
          />
        </div>
      </Show>
      <div class="row fill">
        <button
          type="button"
          class="button"
          data-repeats
          onClick={() => add({ name: `Monster ${monsters().length + 1}`, health: 50, attack: 15 })}
        >
          <Icon svg={plusIcon} />
          New
        </button>
        <button type="button" class="button" onClick={() => props.recruit(add)}>
          <Icon svg={bookOpenIcon} />
          From Duel
        </button>
      </div>
    </section>
  );
}
