import { type JSX, Show } from 'solid-js';
import type { Figures, Troop } from '../../../ecs/raid/figures.ts';
import { raidSprite } from '../../../scenes/raid/sprites.ts';
import { Icon } from '../../controls/icon.tsx';
import { lockIcon, minusIcon, plusIcon } from '../../controls/icons.ts';
import { capitalised } from '../../controls/words.ts';
import { figuresInWords, placesInWords, whatItDoes } from './troop-words.ts';

interface AboutProps {
  troop: Troop;
  figures: Figures;
  /** The name of the village that opens it, while it is locked. */
  opener: string | undefined;
}

export function AboutTroop(props: AboutProps): JSX.Element {
  return (
    <>
      <b>{capitalised(props.troop)}.</b> {whatItDoes(props.troop)}{' '}
      <small>
        {props.opener
          ? `Opens at ${props.opener}.`
          : `${placesInWords(props.troop)} · ${figuresInWords(props.figures, props.troop)}`}
      </small>
    </>
  );
}

interface TroopCardProps extends AboutProps {
  count: number;
  hasRoom: boolean;
  isNew: boolean;
  onChange: (by: number) => void;
  onLook: () => void;
}

/** A button that can do nothing still takes a press, which then says why. */
export function TroopCard(props: TroopCardProps): JSX.Element {
  const aboutId = `about-${props.troop}`;
  return (
    <li classList={{ locked: Boolean(props.opener), taken: props.count > 0 }} onFocusIn={props.onLook}>
      <button
        type="button"
        class="button add"
        aria-label={`Add ${props.troop}: ${props.opener ? 'locked' : `${props.count} in the camp`}`}
        aria-describedby={aboutId}
        onClick={() => props.onChange(1)}
      >
        <img src={raidSprite(props.troop)} alt="" />
        <Show when={!props.opener} fallback={<Icon svg={lockIcon} />}>
          <span class="count">{props.count}</span>
          <Show when={props.hasRoom}>
            <Icon svg={plusIcon} />
          </Show>
        </Show>
        <span class="places">{props.isNew ? 'New!' : placesInWords(props.troop)}</span>
      </button>
      <p id={aboutId}>
        <AboutTroop troop={props.troop} figures={props.figures} opener={props.opener} />
      </p>
      <button
        type="button"
        class="button round remove"
        aria-label={`Remove ${props.troop}`}
        aria-disabled={props.count === 0}
        onClick={() => props.onChange(-1)}
      >
        <Icon svg={minusIcon} />
      </button>
    </li>
  );
}
