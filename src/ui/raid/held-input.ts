import type { RaidCommand } from '../../ecs/raid/commands.ts';
import type { RaidView } from '../../ecs/raid/view.ts';
import type { Facing } from '../../ecs/systems/movement.ts';

export type InputAction = Facing | 'attack' | 'special';

/** What the player is holding. Each key and finger is tracked by itself, so releasing one leaves the rest held. */
export class HeldInput {
  /** In the order that they were pressed. */
  readonly #held = new Map<string, InputAction>();
  /** Pressed since the last tick. A tap that is over within one still counts. */
  #tapped: InputAction[] = [];

  hold(source: string, action: InputAction): void {
    if (this.#held.get(source) === action) return;
    this.#held.delete(source);
    this.#held.set(source, action);
    this.#tapped.push(action);
  }

  release(source: string): void {
    this.#held.delete(source);
  }

  releaseAll(): void {
    this.#held.clear();
    this.#tapped = [];
  }

  /** What is asked for in the coming tick. A held blow is given only when it can land. */
  take({ orders }: Pick<RaidView, 'orders'>): { facing: Facing | null; blows: RaidCommand[] } {
    const tapped = this.#tapped.splice(0);
    const actions = [...this.#held.values(), ...tapped];
    const asked = orders.reload <= 1 && !orders.isStriking ? actions : tapped;
    const blows: RaidCommand[] = [];
    if (asked.includes('special') && orders.cooldown === 0) blows.push({ kind: 'special' });
    if (asked.includes('attack')) blows.push({ kind: 'attack' });
    return { facing: actions.findLast((action) => action !== 'attack' && action !== 'special') ?? null, blows };
  }
}
