import './fleet.css';
import { useNavigate } from '@solidjs/router';
import { createMemo, createSignal, type JSX, Show } from 'solid-js';
import { fleet } from '../../ecs/fleet/fleet.ts';
import type { FleetSetup } from '../../ecs/fleet/setup.ts';
import { Match } from '../../ecs/match.ts';
import { createMatch } from '../../storage/matches.ts';
import { snapshotOf } from '../../storage/snapshot.ts';
import { Choice } from '../controls/choice.tsx';
import { oneAtATime } from '../controls/one-at-a-time.ts';
import { Screen } from '../controls/screen.tsx';
import { GuideButton } from '../match/guide.tsx';
import { createLobbySeats } from '../match/lobby-seats.ts';
import { isInviting, SeatPicker } from '../match/seat-picker.tsx';
import { freshSeed, isPerson, matchPath } from '../match/seats.ts';
import { createRemembered } from '../navigation/remembered.ts';
import { InviteButton, RelayButton } from '../remote/invite-button.tsx';
import { FLEET_GUIDE } from './fleet-guide.tsx';
import { HuntButton } from './hunt/hunt-button.tsx';
import { problemWith, RulesDialog } from './rules-dialog.tsx';
import { CLASSIC, inBrief, QUICK } from './usual-boards.ts';

const LEVELS = {
  easy: 'Easy fires at random, but finishes what it hits.',
  normal: 'Normal sweeps the sea in a pattern.',
  hard: 'Hard works out where your ships can still be.',
};

/** The setup lasts until the page closes, so that house rules need not be entered for every match. */
const [setup, setSetup] = createSignal(CLASSIC);
/** House rules stay on offer beside the usual boards, so that trying one of those does not lose them. */
const [ownSetup, setOwnSetup] = createSignal<FleetSetup>();

function boards(): [FleetSetup, string][] {
  const usual: [FleetSetup, string][] = [
    [QUICK, 'Quick'],
    [CLASSIC, 'Classic'],
  ];
  const own = ownSetup();
  return own ? [...usual, [own, 'Yours']] : usual;
}

export default function NewFleet(): JSX.Element {
  const navigate = useNavigate();
  const [seats, setSeats] = createLobbySeats('fleet');
  const [onTable, setOnTable] = createRemembered('fleet on the table', false);
  const [isEditing, setEditing] = createSignal(false);
  const fault = createMemo(() => (isEditing() ? '' : problemWith(setup())));
  const start = oneAtATime(async (): Promise<void> => {
    if (fault()) return;
    const snapshot = snapshotOf(Match.start(fleet, setup(), freshSeed()));
    navigate(matchPath(await createMatch(seats(), snapshot, { onTable: onTable() && seats().every(isPerson) })), {
      replace: true,
    });
  });
  return (
    <Screen title="Fleet" tools={<GuideButton guide={FLEET_GUIDE} />}>
      <div class="sheet">
        <div class="panel lobby fleet-lobby">
          <div class="poster" />
          <div class="stack">
            <SeatPicker seats={seats()} levels={LEVELS} RemoteOptions={RelayButton} onChange={setSeats} />
            <Choice legend={`Board: ${inBrief(setup())}`} options={boards()} value={setup()} onChange={setSetup} />
            <Show when={seats().every(isPerson)}>
              <Choice
                legend="The device"
                options={[
                  [false, 'Is passed'],
                  [true, 'Lies on the table'],
                ]}
                value={onTable()}
                onChange={setOnTable}
              />
            </Show>
          </div>
        </div>
      </div>
      <p class="problem" role="alert">
        {fault()}
      </p>
      <div class="row fill confirm">
        <button type="button" class="button" onClick={() => setEditing(true)}>
          Own rules
        </button>
        <HuntButton hunter={seats()[0]} />
        <Show
          when={!isInviting(seats())}
          fallback={<InviteButton game="fleet" host={seats()[0]} terms={fault() ? undefined : setup()} />}
        >
          <button type="button" class="button main" aria-disabled={Boolean(fault())} onClick={start}>
            Place ships
          </button>
        </Show>
      </div>
      <Show when={isEditing()}>
        <RulesDialog setup={setup()} onChange={(own) => setSetup(setOwnSetup(own))} onClose={() => setEditing(false)} />
      </Show>
    </Screen>
  );
}
