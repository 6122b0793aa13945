import { type Accessor, createSignal } from 'solid-js';
import { type Cell, cellName, cellNamed } from '../../ecs/fleet/cells.ts';
import type { FleetCommand } from '../../ecs/fleet/commands.ts';
import { cellsUnder } from '../../ecs/fleet/powers.ts';
import { targetMarks } from '../../ecs/fleet/sightings.ts';
import type { FleetView } from '../../ecs/fleet/view.ts';
import { counted } from '../controls/words.ts';
import type { InputMethod } from './board.tsx';

/** The shot, salvo or power that is being lined up. */
export interface Aiming {
  aims: Accessor<Cell[]>;
  isArmed(): boolean;
  /** The cells that the armed power would cover. */
  covered(): Cell[];
  isAimed(): boolean;
  /** What is wanted next, or what firing would do. */
  orders(): string;
  arm(power: number | undefined): void;
  point(cell: Cell | undefined): void;
  press(cell: Cell, method: InputMethod): void;
  fire(): void;
  /** Lines a command up, and returns it in words. */
  suggest(command: FleetCommand): string;
}

/** `send` returns whether the rules took the command. */
export function createAiming(view: Accessor<FleetView>, send: (command: FleetCommand) => boolean): Aiming {
  const { size } = view();
  const [aims, setAims] = createSignal<Cell[]>([]);
  const [armed, setArmed] = createSignal<number>();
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
    isArmed: () => armed() !== undefined,
    covered() {
      const [chosen, centre] = [power(), pointed() ?? aims().at(0)];
      return chosen && 'pattern' in chosen && centre !== undefined ? cellsUnder(chosen.pattern, centre, size) : [];
    },
    isAimed,
    orders() {
      const name = power()?.name;
      if (due() > 1) return isAimed() ? 'Fire the salvo' : `Aim ${counted(due() - aims().length, 'more shot')}`;
      if (isAimed()) return `${name ?? 'Fire'} at ${cellName(aims()[0], size)}`;
      return name ? `Aim ${name}` : 'Aim at a cell';
    },
    arm(index) {
      disarm();
      if (index !== undefined && view().powers[index].effect === 'snare') send({ kind: 'power', power: index });
      else setArmed(index);
    },
    point: setPointed,
    /** A finger only aims, so that a slip costs nothing. A spent cell goes to the rules, which say why not. */
    press(cell, method) {
      const isSpent = !power() && targetMarks(view())[cell] !== 'open';
      if (isSpent || (due() === 1 && method !== 'touch')) fireAt([cell]);
      else if (due() > 1 && aims().includes(cell)) setAims(aims().filter((aim) => aim !== cell));
      else setAims([...aims(), cell].slice(-due()));
    },
    fire: () => isAimed() && fireAt(aims()),
    suggest(command) {
      const at = 'at' in command && command.at ? [command.at].flat() : [];
      setArmed(command.kind === 'power' && command.at ? command.power : undefined);
      setAims(at.map((name) => cellNamed(name, size)));
      const deed = command.kind === 'power' ? `use ${view().powers[command.power].name}` : 'fire';
      return at.length > 0 ? `${deed} at ${at.join(', ')}` : deed;
    },
  };
}
