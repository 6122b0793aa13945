import { For, type JSX, Show } from 'solid-js';
import type { Option } from '../../series/voyage/change.ts';
import { type Obstacle, obstacleOf, priceOf } from '../../series/voyage/options.ts';
import type { Voyage } from '../../series/voyage/state.ts';
import { type ChangeLook, looksOf } from './change-looks.ts';
import { Gold } from './inventory.tsx';

const OBSTACLES: Record<Obstacle, string> = {
  needs: 'You lack what it needs',
  gold: 'Too dear',
  ships: 'Too few ships',
  useless: 'No use now',
};

export function obstacleInWords(voyage: Voyage, option: Option): string | undefined {
  const obstacle = obstacleOf(voyage, option);
  return obstacle && OBSTACLES[obstacle];
}

function needsInWords({ needs }: Option): string | undefined {
  return needs && `Needs ${'type' in needs ? needs.type : needs.name}`;
}

function ChangeLine(props: { look: ChangeLook }): JSX.Element {
  return (
    <small class="change" classList={{ cost: props.look.isCost }}>
      <img src={props.look.sprite} alt="" />
      <span>
        <b>{props.look.title}.</b> {props.look.detail}
      </span>
    </small>
  );
}

interface OptionCardProps {
  voyage: Voyage;
  option: Option;
  isPicked: boolean;
  onPick: () => void;
}

/** An option with all that it gives and costs. An event's has its own label, and any other is named by its first change. */
export function OptionCard(props: OptionCardProps): JSX.Element {
  const { voyage, option } = props;
  const looks = looksOf(voyage, option.changes);
  const lead = option.label ? undefined : looks.at(0);
  const obstacle = obstacleOf(voyage, option);
  return (
    <button
      type="button"
      class="button offer option"
      classList={{ closed: Boolean(obstacle) }}
      aria-pressed={props.isPicked}
      onClick={props.onPick}
    >
      <Show when={lead}>{(look) => <img src={look().sprite} alt="" />}</Show>
      <span>
        {option.label ?? lead?.title}{' '}
        <For
          each={[
            ...(lead?.tags ?? []),
            needsInWords(option),
            obstacle !== 'needs' && !option.price && obstacleInWords(voyage, option),
          ].filter(Boolean)}
        >
          {(tag) => (
            <span class="badge" classList={{ evolves: tag === 'Evolves!' }}>
              {tag}
            </span>
          )}
        </For>
        <small>{lead?.detail}</small>
        <For each={lead ? looks.slice(1) : looks}>{(look) => <ChangeLine look={look} />}</For>
      </span>
      <Show when={option.price}>
        <Gold amount={priceOf(voyage, option)} />
      </Show>
    </button>
  );
}
