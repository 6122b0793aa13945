import { createSignal, onCleanup } from 'solid-js';
import { otherSeat, SEATS, type Seat } from '../../ecs/seat.ts';
import { matchUpOf } from '../../ecs/systems/damage.ts';
import type { BattleScene } from '../../scenes/battle/battle-scene.ts';
import type { ArenaDraft } from '../../storage/arena-draft.ts';
import type { Playback } from '../replay/playback-controls.tsx';
import { lookalike } from './lookalike.ts';
import { attackAt, type Transcript } from './transcript.ts';

export interface FoughtBattle {
  draft: ArenaDraft;
  transcript: Transcript;
}

/** The first living monster of a team, and its health, once `shown` attacks have landed. */
export function frontAfter(
  { draft, transcript }: FoughtBattle,
  shown: number,
  seat: Seat,
): { place: number; health: number } {
  const lastHit = shown - 1 - Number((shown - 1) % 2 === seat);
  const { defender, health } = lastHit >= 0 ? attackAt(transcript.attacks, lastHit) : { defender: -1, health: 0 };
  if (health > 0) return { place: defender, health };
  return { place: defender + 1, health: Number(draft.teams[seat].monsters.at(defender + 1)?.health ?? 0) };
}

/** Acts a transcript out in a scene. */
export function createPlayback(fought: FoughtBattle, scene: BattleScene): Playback {
  const { draft, transcript } = fought;
  const total = transcript.ending.attacks;
  const [shown, setShown] = createSignal(0);
  const [isPlaying, setPlaying] = createSignal(false);
  /** Rises with each seek, which abandons the attack that was being shown. */
  let take = 0;
  let isActing = false;
  const onStage: (number | undefined)[] = [];

  const spriteAt = (seat: Seat, place: number): string | null => {
    const monster = draft.teams[seat].monsters.at(place);
    return monster ? lookalike(monster) : null;
  };
  const sendIn = async (seat: Seat, place = frontAfter(fought, shown(), seat).place): Promise<void> => {
    const sprite = spriteAt(seat, place);
    if (onStage[seat] === place || !sprite) return;
    onStage[seat] = place;
    await scene.sendIn(seat, sprite);
  };

  async function actNext(): Promise<void> {
    const ownTake = take;
    const index = shown();
    const { seat, attacker, damage, health } = attackAt(transcript.attacks, index);
    const { attack, type } = draft.teams[seat].monsters[attacker];
    const foes = otherSeat(seat);
    const land = (): unknown => take === ownTake && setShown(index + 1);
    const beats = [
      () => Promise.all([sendIn(seat, attacker), sendIn(foes)]),
      () => scene.announce(seat, null, 'lunge'),
      () => scene.hit(foes, { type, damage, matchUp: matchUpOf(damage, Number(attack)) }, land),
      () => health === 0 && scene.knockOut(foes),
      () => sendIn(foes),
    ];
    for (const beat of beats) if (take === ownTake) await beat();
  }

  async function act(): Promise<void> {
    if (isActing) return;
    isActing = true;
    do {
      if (shown() < total) await actNext();
      // The page gets a turn even where the scene has not loaded and nothing is animated.
      await new Promise((resolve) => setTimeout(resolve));
    } while (isPlaying() && shown() < total);
    isActing = false;
    setPlaying(false);
  }

  function seek(to: number): void {
    take++;
    setPlaying(false);
    scene.stage.skip();
    setShown(Math.max(0, Math.min(total, to)));
    for (const seat of SEATS) {
      onStage[seat] = frontAfter(fought, shown(), seat).place;
      scene.show(seat, spriteAt(seat, onStage[seat]));
    }
  }

  seek(0);
  onCleanup(() => {
    take++;
    setPlaying(false);
  });
  return {
    length: total,
    position: shown,
    isPlaying,
    back: () => seek(shown() - 1),
    toggle() {
      if (shown() === total && !isPlaying()) seek(0);
      if (setPlaying(!isPlaying())) act();
    },
    step() {
      if (isActing) seek(shown() + 1);
      else act();
    },
    seek,
  };
}
