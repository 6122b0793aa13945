import type { Area } from '../systems/area-attack.ts';
import type { Force, Spell, StructureKind, UnitKind } from './figures.ts';
import type { Spot } from './grid.ts';

export type Attacker = UnitKind | StructureKind;

export type RaidEvent =
  | { kind: 'deployed'; troop: Force; at: Spot }
  | { kind: 'spell'; spell: Spell; at?: Spot }
  | { kind: 'healed'; from: Spot; at: Spot }
  /** A blow, a missile on its way, or a barrel's lit fuse. It lands in `flight` ticks. */
  | { kind: 'shot'; by: Attacker; from: Spot; to: Spot; flight: number }
  | { kind: 'blast'; by: Attacker; area: Area }
  | { kind: 'destroyed'; structure: StructureKind; at: Spot }
  | { kind: 'fell'; unit: UnitKind; at: Spot };
