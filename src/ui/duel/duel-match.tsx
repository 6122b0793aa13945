import { type JSX, Match, Switch } from 'solid-js';
import { type Duel, duel } from '../../ecs/duel/duel.ts';
import type { OpenMatch } from '../match/autosaver.ts';
import { Curtain } from '../match/curtain.tsx';
import { MatchRoute } from '../match/match-route.tsx';
import { createSession } from '../match/session.ts';
import { teach } from '../match/tips.ts';
import { createWorkerClient } from '../work/worker-client.ts';
import { Battle } from './battle.tsx';
import { follow } from './follow.ts';
import { LeadPicker } from './lead-picker.tsx';

function DuelScreens(props: { open: OpenMatch<Duel> }): JSX.Element {
  const session = createSession<Duel>(
    { askBot: createWorkerClient('duel'), isSecret: ({ phase }) => phase === 'lead', follow },
    props.open,
  );
  const hasBegun = (): boolean =>
    session.view().phase !== 'lead' ||
    session.history().some((event) => event.kind === 'lead-chosen' && event.seat === 1);
  const hasMoved = (): boolean => session.view().turns > 0;
  teach(session.saved, [
    {
      id: 'tip-abilities',
      words:
        'Take turns to use an ability. Each shows the damage that it would do now, with your type against theirs counted in.',
      isDue: () => hasBegun() && !hasMoved(),
    },
    {
      id: 'tip-lead',
      words: 'Choose who fights first. Water beats Fire, Fire beats Grass, and Grass beats Water. The ? has the rest.',
      isDue: () => !hasBegun(),
    },
    {
      id: 'tip-switch',
      words:
        'A monster that is knocked out leaves your crew. Switch a hurt one out: the newcomer strikes as it enters.',
      isDue: () => hasBegun() && session.view().turns < 4 && session.view().sides[0].monsters.length > 1,
    },
  ]);
  return (
    <Switch fallback={<LeadPicker session={session} />}>
      <Match when={session.isCurtained()}>
        <Curtain name={session.names[session.viewer()]} task="choose your lead" onLift={session.liftCurtain} />
      </Match>
      <Match when={hasBegun()}>
        <Battle session={session} />
      </Match>
    </Switch>
  );
}

export default function DuelMatch(): JSX.Element {
  return <MatchRoute game={duel}>{(open) => <DuelScreens open={open} />}</MatchRoute>;
}
