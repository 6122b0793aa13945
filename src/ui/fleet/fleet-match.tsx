import './fleet.css';
import { type JSX, Match, Switch } from 'solid-js';
import { type Fleet, fleet } from '../../ecs/fleet/fleet.ts';
import type { FleetView } from '../../ecs/fleet/view.ts';
import { createAutosaver } from '../match/autosaver.ts';
import { Curtain } from '../match/curtain.tsx';
import { MatchRoute } from '../match/match-route.tsx';
import { createSession, type LocalMatchProps, type Session } from '../match/session.ts';
import { showTips } from '../match/tips.ts';
import { createWorkerClient } from '../work/worker-client.ts';
import { follow } from './board-contents.ts';
import { Firing } from './firing.tsx';
import { Hunting } from './hunt/hunting.tsx';
import { Placing } from './placing.tsx';

function isPlacing({ phase, ready, seat }: FleetView): boolean {
  return phase === 'place' && !ready[seat];
}

export function FleetScreens(props: { session: Session<Fleet> }): JSX.Element {
  const { session } = props;
  showTips(() => ({ view: session.view(), hasBegun: !isPlacing(session.view()) }));
  return (
    <Switch fallback={<Firing session={session} />}>
      <Match when={session.view().hunt}>
        <Hunting session={session} />
      </Match>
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

export function LocalFleet(props: LocalMatchProps<Fleet>): JSX.Element {
  const { onTable } = props.live.saved;
  const session = createSession<Fleet>(
    {
      askBot: createWorkerClient('fleet'),
      isSecret: (view) => isPlacing(view) || (view.phase === 'fire' && !onTable),
      waitsForPass: (events) => !onTable && events.at(-1)?.kind === 'shot',
      follow,
    },
    props,
  );
  return <FleetScreens session={session} />;
}

export default function FleetMatch(): JSX.Element {
  return (
    <MatchRoute game={fleet}>
      {(open) => <LocalFleet live={open} createSaver={() => createAutosaver(open)} />}
    </MatchRoute>
  );
}
