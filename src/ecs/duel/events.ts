import type { Status } from '../components.ts';
import type { Seat } from '../seat.ts';
import type { MatchUp } from '../systems/damage.ts';

/** A monster, by its side and its place in the team. */
export interface Who {
  seat: Seat;
  slot: number;
}

export type Entrance = 'lead' | 'switch' | 'replace' | 'dragged';
export type HarmCause = 'burn' | 'poison' | 'fuse' | 'thorns' | 'recoil' | 'storm' | 'even-out';

/** Events carry the values that they leave behind, so a screen can follow a turn without knowing the rules. */
export type DuelEvent =
  | { kind: 'lead-chosen'; seat: Seat; slot: number | null }
  | { kind: 'entered'; who: Who; how: Entrance }
  | { kind: 'used'; who: Who; ability: number }
  /** `trait` is its place in the monster's list. Its effects follow as events. */
  | { kind: 'trait'; who: Who; trait: number }
  | { kind: 'guarded'; who: Who }
  | { kind: 'missed'; who: Who }
  | { kind: 'lost-turn'; who: Who }
  | {
      kind: 'hit';
      who: Who;
      by: Who;
      type: string;
      damage: number;
      matchUp: MatchUp;
      /** The part of the damage that the shield took. */
      blocked: number;
      health: number;
      shield: number;
    }
  | { kind: 'harmed'; who: Who; cause: HarmCause; damage: number; health: number }
  | { kind: 'healed'; who: Who; amount: number; health: number }
  | { kind: 'shield'; who: Who; shield: number }
  | { kind: 'status'; who: Who; status: Status; turns: number; strength: number }
  | { kind: 'status-ended'; who: Who; status: Status }
  | { kind: 'knocked-out'; who: Who }
  /** Seat 0 has reached its turn limit. `who` is its monster in front. */
  | { kind: 'out-of-turns'; who: Who };
