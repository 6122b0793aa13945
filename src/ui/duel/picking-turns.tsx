import { batch, createSignal, For, type JSX, Show } from 'solid-js';
import type { Roster, Species } from '../../ecs/duel/roster.ts';
import type { Seat } from '../../ecs/seat.ts';
import { Curtain } from '../match/curtain.tsx';
import { isPerson, seatNames } from '../match/seats.ts';
import { BackStep } from '../navigation/back.ts';
import type { Plan } from './plan.ts';
import { TeamPicker } from './team-picker.tsx';

interface PickingTurnsProps {
  plan: Plan;
  roster: Roster;
  /** The seats that pick, in order. */
  pickers: Seat[];
  onChange: (seat: Seat, team: Species[]) => void;
  onDone: () => void;
  onBack: () => void;
}

/** Each person picks in turn. Between two people, Back stops at a curtain, and so never shows the other's team. */
export function PickingTurns(props: PickingTurnsProps): JSX.Element {
  const isShared = props.plan.seats.every(isPerson);
  const [turn, setTurn] = createSignal(0);
  const [isCurtained, setCurtained] = createSignal(isShared);
  const seat = (): Seat => props.pickers[turn()];
  const name = (): string => seatNames(props.plan.seats)[seat()];
  const passTo = (next: number): void => {
    if (next < 0) props.onBack();
    else if (next === props.pickers.length) props.onDone();
    else
      batch(() => {
        setCurtained(true);
        setTurn(next);
      });
  };
  return (
    <>
      <For each={props.pickers.slice(0, turn() + 1)}>
        {(_, index) => <BackStep onBack={() => passTo(index() - 1)} />}
      </For>
      <Show
        when={!isCurtained()}
        fallback={<Curtain name={name()} task="pick your team" onLift={() => setCurtained(false)} />}
      >
        {isShared && <BackStep onBack={() => setCurtained(true)} />}
        <TeamPicker
          name={name()}
          roster={props.roster}
          team={props.plan.teams[seat()]}
          onChange={(team) => props.onChange(seat(), team)}
          onDone={() => passTo(turn() + 1)}
        />
      </Show>
    </>
  );
}
