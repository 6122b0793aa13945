import { createEffect, createMemo, createSignal, type JSX, on, Show } from 'solid-js';
import { type Cell, cellName } from '../../../ecs/fleet/cells.ts';
import type { FleetCommand } from '../../../ecs/fleet/commands.ts';
import type { Fleet } from '../../../ecs/fleet/fleet.ts';
import { Icon } from '../../controls/icon.tsx';
import { dropIcon } from '../../controls/icons.ts';
import { bindKeys } from '../../keys/layers.ts';
import { HintButton } from '../../match/hint-button.tsx';
import { MatchBar } from '../../match/match-bar.tsx';
import type { Session } from '../../match/session.ts';
import { skipOnPress } from '../../match/skip.ts';
import { createAiming } from '../aiming.ts';
import { noted } from '../board-contents.ts';
import { positionOf } from '../board-place.ts';
import { createSea } from '../sea.tsx';
import type { BoardControls } from './hunt-board.tsx';
import { HUNT_GUIDE, HUNT_KEYS, PUZZLE_GUIDE } from './hunt-guide.tsx';
import { HuntResult } from './hunt-result.tsx';
import { HuntWaters } from './hunt-waters.tsx';
import { watchMarking } from './marking.ts';
import { PowerRow } from './power-row.tsx';

/** The screen of a live Hunt. */
export function Hunting(props: { session: Session<Fleet> }): JSX.Element {
  const { session } = props;
  const { view, canAct, outcome, names } = session;
  const { size } = view();
  const isPuzzle = view().hunt?.isPuzzle;
  const sea = createSea(session.pace);
  const [problem, setProblem] = createSignal('');
  const [isMarking, setMarking] = createSignal(false);

  const send = (command: FleetCommand): boolean => {
    const refusal = session.play(command);
    setProblem(refusal?.reason ?? '');
    return !refusal;
  };
  const aiming = createAiming(view, positionOf(session), send);
  const isMarked = (cell: Cell): boolean => view().hunt?.notes.includes(cellName(cell, size)) ?? false;
  const mark = (cell: Cell): boolean => send({ kind: 'note', at: [cellName(cell, size)], isWater: !isMarked(cell) });
  const arm = (power: number | undefined): void => {
    setProblem('');
    setMarking(false);
    aiming.arm(power);
  };
  const toggleMarking = (): void => {
    aiming.arm(undefined);
    setMarking(!isMarking());
  };
  const showHint = (command: FleetCommand): string => {
    setMarking(false);
    return aiming.suggest(command);
  };

  const controls = createMemo(
    (): BoardControls => ({
      notes: new Map([...noted(aiming.covered(), 'covered'), ...noted(aiming.aims(), 'aimed')]),
      isDisabled: !canAct(),
      takesFocus: true,
      onPoint: aiming.point,
      onPress(cell, method) {
        const isAimedAt = aiming.aims().includes(cell);
        // A tap on a marked cell only takes the mark off, so that a slip costs nothing.
        if (!aiming.isArmed() && (isMarking() || (isMarked(cell) && !isAimedAt))) mark(cell);
        // A finger cannot hover, so its first tap shows what a power would cover.
        else if (aiming.isArmed() && !isAimedAt) aiming.press(cell, method);
        else aiming.fireAt([cell]);
      },
    }),
  );
  const prompt = (): string => {
    if (isMarking()) return 'Choose cells to mark as water';
    if (!aiming.isArmed()) return '';
    return aiming.isAimed() ? `${aiming.prompt()}: press it again` : aiming.prompt();
  };

  skipOnPress(session, sea.scene.stage);
  bindKeys(HUNT_KEYS, { toggleMarking });
  createEffect(on(outcome, () => sea.scene.refresh()));

  return (
    <main class="screen fleet">
      <MatchBar guide={isPuzzle ? PUZZLE_GUIDE : HUNT_GUIDE} session={session}>
        <h1>
          Hunt<small>{names[1]}</small>
        </h1>
      </MatchBar>
      <HuntWaters
        display={session}
        sea={sea}
        controls={controls()}
        boardRef={(board) => watchMarking(board, mark)}
        isOver={Boolean(outcome())}
        message={
          <>
            <p class="prompt" role="status">
              {outcome() ? '' : prompt()}
            </p>
            <p class="problem" role="alert">
              {problem()}
            </p>
          </>
        }
        tools={
          <Show when={!outcome()}>
            <button type="button" class="button mark-button" aria-pressed={isMarking()} onClick={toggleMarking}>
              <Icon svg={dropIcon} />
              Mark<span class="visually-hidden"> water</span>
            </button>
            <HintButton session={session} onHint={showHint} />
          </Show>
        }
      >
        <Show
          when={outcome()}
          fallback={<PowerRow powers={view().powers} canAct={canAct()} armed={aiming.armed()} onChoose={arm} />}
        >
          {(ended) => <HuntResult session={session} outcome={ended()} />}
        </Show>
      </HuntWaters>
    </main>
  );
}
