import './cards.css';
import { A } from '@solidjs/router';
import { For, type JSX, Show } from 'solid-js';
import type { PuzzleKind } from '../../puzzles/puzzle.ts';
import { isSolved, type PuzzleProgress } from '../../storage/puzzle-days.ts';
import { Icon } from '../controls/icon.tsx';
import { checkIcon } from '../controls/icons.ts';
import { puzzlePath } from './paths.ts';
import { describeProgress, LEVEL_NAMES, PUZZLE_NAMES } from './words.ts';

type CardKind = PuzzleKind | 'voyage';

const LOOKS: Record<CardKind, { task: string; sprites: string[] }> = {
  duel: { task: 'Find the winning moves.', sprites: ['monsters/kettlehog', 'monsters/stooltoad'] },
  hunt: { task: 'Sink them all. No misses.', sprites: ['fleet/emblem'] },
  pit: { task: 'Line up a team that wins.', sprites: ['monsters/anvilhorn', 'monsters/mantishear'] },
  voyage: { task: 'One chart for everyone.', sprites: ['chart/ship'] },
};

interface CardProps {
  kind: CardKind;
  name: string;
  href: string;
  state: string;
  isDone: boolean;
}

export function Card(props: CardProps): JSX.Element {
  return (
    <A href={props.href} class="button day-card" data-kind={props.kind}>
      <span class="picture">
        <For each={LOOKS[props.kind].sprites}>{(sprite) => <img src={`sprites/${sprite}.svg`} alt="" />}</For>
      </span>
      <span class="name">{props.name}</span>
      <span class="task">{LOOKS[props.kind].task}</span>
      <span class="state" classList={{ done: props.isDone }}>
        <Show when={props.isDone}>
          <Icon svg={checkIcon} />
        </Show>
        {props.state}
      </span>
    </A>
  );
}

export function PuzzleCard(props: { kind: PuzzleKind; date: string; progress?: PuzzleProgress }): JSX.Element {
  return (
    <Card
      kind={props.kind}
      name={PUZZLE_NAMES[props.kind]}
      href={puzzlePath(props.date, props.kind)}
      state={describeProgress(props.progress)}
      isDone={isSolved(props.progress)}
    />
  );
}

/** A level's name, beside a bar for each level up to it. */
export function Difficulty(props: { level: number }): JSX.Element {
  return (
    <span class="difficulty">
      <span role="img" aria-label={`Level ${props.level + 1} of ${LEVEL_NAMES.length}`}>
        <For each={LEVEL_NAMES}>
          {(_, level) => <i classList={{ reached: level() <= props.level }} style={{ '--level': level() }} />}
        </For>
      </span>
      {LEVEL_NAMES[props.level]}
    </span>
  );
}
