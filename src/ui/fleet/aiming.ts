import { type Accessor, createSignal } from 'solid-js';
import { type Cell, cellName, cellNamed } from '../../ecs/fleet/cells.ts';
import type { FleetCommand } from '../../ecs/fleet/commands.ts';
import { cellsUnder } from '../../ecs/fleet/powers.ts';
import { targetMarks } from '../../ecs/fleet/sightings.ts';
import type { FleetView } from '../../ecs/fleet/view.ts';
import { counted } from '../controls/words.ts';
import { createRemembered } from '../navigation/remembered.ts';
import type { InputMethod } from './board.tsx';
import type { Position } from './board-place.ts';

/** The shot, salvo or power that the player is aiming. */
export interface Aiming {
  aims: Accessor<Cell[]>;
  /** The power that is being aimed. */
  armed: Accessor<number | undefined>;
  isArmed(): boolean;
  /** The cells that the armed power would cover. */
  covered(): Cell[];
  isAimed(): boolean;
  /** Tells the player what to do next, or what firing would do. */
  prompt(): string;
  arm(power: number | undefined): void;
  point(cell: Cell | undefined): void;
  press(cell: Cell, method: InputMethod): void;
  fire(): void;
  /** Fires, or uses the armed power, with no aiming first. */
  fireAt(cells: Cell[]): void;
  /** Aims as the command would, without firing, and returns the command in words. */
  suggest(command: FleetCommand): string;
}

export function cellsNamedIn(command: FleetCommand | undefined): string[] {
  return command && 'at' in command && command.at ? [command.at].flat() : [];
}

/** `send` returns whether the rules accepted the command. */
export function createAiming(
  view: Accessor<FleetView>,
  position: Position,
  send: (command: FleetCommand) => boolean,
): Aiming {
  const { size } = view();
  const [aims, setAims] = createRemembered<Cell[]>(`${position.match} aims`, [], position.stage);
  const [armed, setArmed] = createRemembered<number | undefined>(`${position.match} power`, undefined, position.stage);
  const [pointed, setPointed] = createSignal<Cell>();
  const power = (): FleetView['powers'][number] | undefined => view().powers[armed() ?? -1];
  const due = (): number => (power() ? 1 : view().volley);
  const isAimed = (): boolean => aims().length === due();

  const disarm = (): void => {
    setAims([]);
    setArmed();
  };
  const fireAt = (cells: Cell[]): void => {
    const [at, index] = [cells.map((cell) => cellName(cell, size)), armed()];
    if (send(index === undefined ? { kind: 'fire', at } : { kind: 'power', power: index, at: at[0] })) disarm();
  };
  return {
    aims,
    armed,
    isArmed: () => armed() !== undefined,
    covered() {
      const [chosen, centre] = [power(), pointed() ?? aims().at(0)];
      return chosen && 'pattern' in chosen && centre !== undefined ? cellsUnder(chosen.pattern, centre, size) : [];
    },
    isAimed,
    prompt() {
      const name = power()?.name;
      if (due() > 1) return isAimed() ? 'Fire the salvo' : `Aim ${counted(due() - aims().length, 'more shot')}`;
      if (isAimed()) return `${name ?? 'Fire'} at ${cellName(aims()[0], size)}`;
      return name ? `Aim ${name}` : 'Aim at a cell';
    },
    arm(index) {
      disarm();
      if (index !== undefined && !('pattern' in view().powers[index])) send({ kind: 'power', power: index });
      else setArmed(index);
    },
    point: setPointed,
    /**
     * A tap aims without firing, so that a slip costs nothing. A cell that was already shot is sent, so that the rules
     * explain the refusal.
     */
    press(cell, method) {
      const isSpent = !power() && targetMarks(view())[cell] !== 'open';
      if (isSpent || (due() === 1 && method !== 'touch')) fireAt([cell]);
      else if (due() > 1 && aims().includes(cell)) setAims(aims().filter((aim) => aim !== cell));
      else setAims([...aims(), cell].slice(-due()));
    },
    fire: () => isAimed() && fireAt(aims()),
    fireAt,
    suggest(command) {
      const at = cellsNamedIn(command);
      setArmed(command.kind === 'power' && command.at ? command.power : undefined);
      setAims(at.map((name) => cellNamed(name, size)));
      const action = command.kind === 'power' ? `use ${view().powers[command.power].name}` : 'fire';
      return at.length > 0 ? `${action} at ${at.join(', ')}` : action;
    },
  };
}
