import './fleet.css';
import { type JSX, Match, Switch } from 'solid-js';
import { type Fleet, fleet } from '../../ecs/fleet/fleet.ts';
import type { FleetView } from '../../ecs/fleet/view.ts';
import type { OpenMatch } from '../match/autosaver.ts';
import { Curtain } from '../match/curtain.tsx';
import { MatchRoute } from '../match/match-route.tsx';
import { createSession } from '../match/session.ts';
import { teach } from '../match/tips.ts';
import { createWorkerClient } from '../work/worker-client.ts';
import { follow } from './board-contents.ts';
import { Firing } from './firing.tsx';
import { Placing } from './placing.tsx';

function isPlacing({ phase, ready, seat }: FleetView): boolean {
  return phase === 'place' && !ready[seat];
}

function FleetScreens(props: { open: OpenMatch<Fleet> }): JSX.Element {
  const { onTable } = props.open.saved;
  const session = createSession<Fleet>(
    {
      askBot: createWorkerClient('fleet'),
      isSecret: (view) => isPlacing(view) || (view.phase === 'fire' && !onTable),
      waitsForPass: (events) => !onTable && events.at(-1)?.kind === 'shot',
      follow,
    },
    props.open,
  );
  const shots = (): number => (session.view().phase === 'fire' ? session.view().shots.length : -1);
  teach(session.saved, [
    {
      id: 'tip-placing',
      words: 'Hide your ships on the board, or place them at random. The enemy will hunt for them.',
      isDue: () => isPlacing(session.view()),
    },
    {
      id: 'tip-firing',
      words: 'Fire at a cell to find the enemy’s ships. After a hit, try the cells beside it.',
      isDue: () => shots() === 0,
    },
    {
      id: 'tip-powers',
      words: 'Your crew lends you powers, under the yellow button. Each works once in a battle, and costs no turn.',
      isDue: () => shots() > 0 && shots() < 4 && session.view().powers.every(({ isSpent }) => !isSpent),
    },
  ]);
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
