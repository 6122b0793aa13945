import { createSignal, For, type JSX, Show } from 'solid-js';
import type { Duel } from '../../ecs/duel/duel.ts';
import type { MonsterView } from '../../ecs/duel/view.ts';
import { otherSeat, type Seat } from '../../ecs/seat.ts';
import { takeFocus } from '../controls/focus.ts';
import { bindKeys } from '../keys/layers.ts';
import { MatchBar } from '../match/match-bar.tsx';
import type { Session } from '../match/session.ts';
import { createRemembered } from '../navigation/remembered.ts';
import { drawnSeatsOf } from './drawn-seat.ts';
import { duelGuide } from './duel-guide.tsx';
import { DUEL_KEYS } from './duel-keys.ts';
import { PatternSteps } from './intent.tsx';
import { Details } from './monster-card.tsx';
import { MonsterTile } from './monster-tile.tsx';

export function LeadPicker(props: { session: Session<Duel> }): JSX.Element {
  const { names, view, canAct, play } = props.session;
  const { seat: own, first, chart, rules, sides } = view();
  const [lead, setLead] = createRemembered(`${props.session.saved.id} lead ${own}`, 0);
  const [shown, setShown] = createSignal({ seat: own, slot: lead() });
  const show = (seat: Seat, slot: number): void => {
    setShown({ seat, slot });
    if (seat === own) setLead(slot);
  };
  // While an enemy's details are shown, the button returns to the lead's details and does not confirm.
  const confirm = (): unknown => (shown().seat === own ? play({ kind: 'lead', monster: lead() }) : show(own, lead()));
  const drawnSeat = drawnSeatsOf(props.session.saved.seats);
  const leadName = (): string => sides[own].monsters[lead()].species.name;
  const detailed = (): MonsterView => sides[shown().seat].monsters[shown().slot];
  const heading = (seat: Seat): string => {
    if (seat === own) return `Your team, ${names[own]}`;
    // A side that follows patterns always leads with its first.
    const [{ pattern, species }] = sides[seat].monsters;
    return pattern ? `You face ${species.name} first` : `${names[seat]} brings`;
  };
  bindKeys(DUEL_KEYS, { choose: (slot) => slot < sides[own].monsters.length && show(own, slot) });
  return (
    <main class="screen">
      <MatchBar guide={duelGuide(chart, rules)} session={props.session}>
        <h1 data-seat={drawnSeat(own)}>
          <span>Choose your lead</span>
          <small>{names[first]} moves first</small>
        </h1>
      </MatchBar>
      <div class="picker leads">
        <fieldset class="teams" aria-label="Teams">
          <For each={[otherSeat(own), own]}>
            {(seat) => (
              <>
                <h2 data-seat={drawnSeat(seat)}>{heading(seat)}</h2>
                <For each={sides[seat].monsters}>
                  {({ species, health }, slot) => (
                    <MonsterTile
                      species={species}
                      health={health}
                      isShown={shown().seat === seat && shown().slot === slot()}
                      isPicked={seat === own ? lead() === slot() : undefined}
                      onShow={() => show(seat, slot())}
                    />
                  )}
                </For>
              </>
            )}
          </For>
        </fieldset>
        <Details species={detailed().species}>
          <Show when={detailed().pattern}>
            {(pattern) => <PatternSteps species={detailed().species} pattern={pattern()} />}
          </Show>
        </Details>
        <div class="tray">
          <button type="button" class="button main" ref={takeFocus} aria-disabled={!canAct()} onClick={confirm}>
            {shown().seat === own ? `Lead with ${leadName()}` : `Back to ${leadName()}`}
          </button>
        </div>
      </div>
    </main>
  );
}
