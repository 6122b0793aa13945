import { createSignal, type JSX, Show } from 'solid-js';
import { type Raid, raid } from '../../ecs/raid/raid.ts';
import type { OpenMatch } from '../match/autosaver.ts';
import { Curtain } from '../match/curtain.tsx';
import { MatchRoute } from '../match/match-route.tsx';
import { isPerson, seatNames } from '../match/seats.ts';
import { RaidScreen } from './raid-screen.tsx';

function RaidScreens(props: { open: OpenMatch<Raid> }): JSX.Element {
  const { seats, record } = props.open.saved;
  const [isCurtained, setCurtained] = createSignal(seats.every(isPerson) && record.ticks === 0 && !record.outcome);
  const [raider, owner] = seatNames(seats);
  return (
    <Show when={isCurtained()} fallback={<RaidScreen open={props.open} />}>
      <Curtain name={raider} task={`raid ${owner}’s village`} isOpenToAll onLift={() => setCurtained(false)} />
    </Show>
  );
}

export default function RaidMatch(): JSX.Element {
  return <MatchRoute game={raid}>{(open) => <RaidScreens open={open} />}</MatchRoute>;
}
