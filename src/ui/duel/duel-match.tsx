import { type JSX, Match, Switch } from 'solid-js';
import { type Duel, duel } from '../../ecs/duel/duel.ts';
import { createAutosaver } from '../match/autosaver.ts';
import { Curtain } from '../match/curtain.tsx';
import { MatchRoute } from '../match/match-route.tsx';
import { createSession, type LocalMatchProps, type Session } from '../match/session.ts';
import { showTips } from '../match/tips.ts';
import { createWorkerClient } from '../work/worker-client.ts';
import { Battle } from './battle.tsx';
import { follow } from './follow.ts';
import { LeadPicker } from './lead-picker.tsx';

export function DuelScreens(props: { session: Session<Duel> }): JSX.Element {
  const { session } = props;
  const hasBegun = (): boolean =>
    session.view().phase !== 'lead' ||
    session.history().some((event) => event.kind === 'lead-chosen' && event.seat === 1);
  showTips(() => ({ view: session.view(), hasBegun: hasBegun() }));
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

export function LocalDuel(props: LocalMatchProps<Duel>): JSX.Element {
  const session = createSession<Duel>(
    { askBot: createWorkerClient('duel'), isSecret: ({ phase }) => phase === 'lead', follow },
    props,
  );
  return <DuelScreens session={session} />;
}

export default function DuelMatch(): JSX.Element {
  return (
    <MatchRoute game={duel}>{(open) => <LocalDuel live={open} createSaver={() => createAutosaver(open)} />}</MatchRoute>
  );
}
