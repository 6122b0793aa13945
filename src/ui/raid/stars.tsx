import './stars.css';
import { Index, type JSX } from 'solid-js';
import { raidSprite } from '../../scenes/raid/sprites.ts';

/** A star that is not earned is drawn smaller as well as dark, so that colour is not its only cue. */
export function Star(props: { isEarned?: boolean }): JSX.Element {
  return <img class="star" classList={{ unearned: props.isEarned === false }} src={raidSprite('star')} alt="" />;
}

export function ThreeStars(props: { earned: number }): JSX.Element {
  return (
    <span class="three-stars" role="img" aria-label={`${props.earned} of 3 stars`}>
      <Index each={[1, 2, 3]}>{(place) => <Star isEarned={place() <= props.earned} />}</Index>
    </span>
  );
}

export function StarTotal(props: { earned: number; of: number }): JSX.Element {
  return (
    <span class="star-total">
      <Star />
      {props.earned} of {props.of}
      <span class="visually-hidden"> stars</span>
    </span>
  );
}
