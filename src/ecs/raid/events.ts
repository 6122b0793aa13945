import type { Area } from '../systems/area-attack.ts';
import type { Force, Spell, Spot, StructureKind, UnitKind } from './figures.ts';

export type Attacker = UnitKind | StructureKind;

export type RaidEvent =
  | { kind: 'deployed'; troop: Force; at: Spot }
  | { kind: 'spell'; spell: Spell }
  /** A blow, or a missile on its way. It lands in `flight` ticks. */
  | { kind: 'shot'; by: Attacker; from: Spot; to: Spot; flight: number }
  | { kind: 'blast'; by: Attacker; area: Area }
  | { kind: 'destroyed'; structure: StructureKind; at: Spot }
  | { kind: 'fell'; unit: UnitKind; at: Spot };
