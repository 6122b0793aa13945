import { createComputed, createSignal } from 'solid-js';
import { otherSeat, SEATS, type Seat } from '../../ecs/seat.ts';
import { matchUpOf } from '../../ecs/systems/damage.ts';
import type { BattleScene } from '../../scenes/battle/battle-scene.ts';
import type { ArenaDraft } from '../../storage/arena-draft.ts';
import { isHurt } from '../monsters/looks.tsx';
import { createPlayback, type Playback } from '../replay/playback.ts';
import { lookalike } from './lookalike.ts';
import { attackAt, type Transcript } from './transcript.ts';

export interface FoughtBattle {
  /** By seat and place: the address of each monster's drawing. Left out, they go by their names and types. */
  sprites?: string[][];
  draft: ArenaDraft;
  transcript: Transcript;
}

export function spriteIn({ sprites, draft }: FoughtBattle, seat: Seat, place: number): string {
  return sprites?.[seat][place] ?? lookalike(draft.teams[seat].monsters[place]);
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

/** Animates a battle's attacks in a scene, one attack for each step. */
export function createBattlePlayback(fought: FoughtBattle, scene: BattleScene): Playback {
  const { draft, transcript } = fought;
  const [shown, setShown] = createSignal(0);
  /** For each team, the place of the monster that the scene shows. */
  const placesShown: number[] = [];

  const spriteAt = (seat: Seat, place: number): string | null =>
    place < draft.teams[seat].monsters.length ? spriteIn(fought, seat, place) : null;
  const sendIn = async (seat: Seat, place = frontAfter(fought, shown(), seat).place): Promise<void> => {
    const sprite = spriteAt(seat, place);
    if (placesShown[seat] === place || !sprite) return;
    placesShown[seat] = place;
    await scene.sendIn(seat, sprite);
  };

  async function showAttack(signal: AbortSignal): Promise<void> {
    const index = shown();
    const { seat, attacker, defender, damage, health } = attackAt(transcript.attacks, index);
    const { attack, type } = draft.teams[seat].monsters[attacker];
    const foes = otherSeat(seat);
    const fullHealth = Number(draft.teams[foes].monsters[defender].health);
    const land = (): unknown => signal.aborted || setShown(index + 1);
    const animations = [
      () => Promise.all([sendIn(seat, attacker), sendIn(foes)]),
      () => scene.announce(seat, null, 'lunge'),
      () => scene.hit(foes, { type, damage, matchUp: matchUpOf(damage, Number(attack)), fullHealth }, land),
      () => health === 0 && scene.knockOut(foes),
      () => sendIn(foes),
    ];
    for (const animate of animations) if (!signal.aborted) await animate();
    // The page must get a turn even where the scene has not loaded and nothing is animated.
    await new Promise((resolve) => setTimeout(resolve));
  }

  function jumpTo(position: number): void {
    scene.stage.skip();
    setShown(position);
    for (const seat of SEATS) {
      placesShown[seat] = frontAfter(fought, position, seat).place;
      scene.show(seat, spriteAt(seat, placesShown[seat]));
    }
  }

  createComputed(() => {
    const { attacks, winner } = transcript.ending;
    for (const seat of SEATS) {
      const { place, health } = frontAfter(fought, shown(), seat);
      const fullHealth = Number(draft.teams[seat].monsters.at(place)?.health);
      const hasWon = shown() === attacks && winner === seat;
      scene.setCondition(seat, { isHurt: isHurt(health, fullHealth), ailments: [], hasWon });
    }
  });

  jumpTo(0);
  return createPlayback({ length: transcript.ending.attacks, position: shown, advance: showAttack, jumpTo });
}
