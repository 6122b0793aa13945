import './fleet.css';
import { type JSX, Match, Switch } from 'solid-js';
import { type Fleet, fleet } from '../../ecs/fleet/fleet.ts';
import type { FleetView } from '../../ecs/fleet/view.ts';
import { Curtain } from '../match/curtain.tsx';
import type { OpenMatch } from '../match/keeper.ts';
import { MatchRoute } from '../match/match-route.tsx';
import { createSession } from '../match/session.ts';
import { follow } from './charts.ts';
import { Firing } from './firing.tsx';
import { Placing } from './placing.tsx';

function isPlacing({ phase, ready, seat }: FleetView): boolean {
  return phase === 'place' && !ready[seat];
}

function FleetScreens(props: { open: OpenMatch<Fleet> }): JSX.Element {
  const { onTable } = props.open.saved;
  const session = createSession<Fleet>(
    {
      startBot: () => new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' }),
      isSecret: (view) => isPlacing(view) || (view.phase === 'fire' && !onTable),
      lingers: (events) => !onTable && events.at(-1)?.kind === 'shot',
      follow,
    },
    props.open,
  );
  return (
    <Switch fallback={<Firing session={session} />}>
      <Match when={session.isCurtained()}>
        <Curtain
          name={session.names[session.viewer()]}
          task={isPlacing(session.view()) ? 'place your fleet' : 'take your shot'}
          onLift={session.liftCurtain}
        />
      </Match>
      <Match when={isPlacing(session.view())}>
        <Placing session={session} />
      </Match>
    </Switch>
  );
}

export default function FleetMatch(): JSX.Element {
  return <MatchRoute game={fleet}>{(open) => <FleetScreens open={open} />}</MatchRoute>;
}
