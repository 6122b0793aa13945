import { HashRouter, Navigate, Route } from '@solidjs/router';
import { createResource, ErrorBoundary, type JSX, lazy, Show } from 'solid-js';
import { Home } from './home/home.tsx';
import { Crash } from './shell/crash.tsx';
import { Notices } from './shell/notices.tsx';
import { refreshOverview } from './state/overview.ts';
import { applySettings } from './state/settings.ts';

const PlayersScreen = lazy(() => import('./players/players-screen.tsx'));
const SettingsScreen = lazy(() => import('./settings/settings-screen.tsx'));
const NewDuel = lazy(() => import('./duel/new-duel.tsx'));
const RosterScreen = lazy(() => import('./duel/roster-screen.tsx'));
const DuelMatch = lazy(() => import('./duel/duel-match.tsx'));
const ArenaScreen = lazy(() => import('./arena/arena-screen.tsx'));
const NewFleet = lazy(() => import('./fleet/new-fleet.tsx'));
const FleetMatch = lazy(() => import('./fleet/fleet-match.tsx'));
const NewRaid = lazy(() => import('./raid/new-raid.tsx'));
const VillagesScreen = lazy(() => import('./raid/villages-screen.tsx'));
const FeudScreen = lazy(() => import('./raid/feud-screen.tsx'));
const RaidMatch = lazy(() => import('./raid/raid-match.tsx'));
const NewVoyage = lazy(() => import('./voyage/new-voyage.tsx'));
const VoyageScreen = lazy(() => import('./voyage/voyage-screen.tsx'));
const RecordsScreen = lazy(() => import('./records/records-screen.tsx'));
const ReplayScreen = lazy(() => import('./replay/replay-screen.tsx'));
const OpenScreen = lazy(() => import('./sharing/open-screen.tsx'));

function Screens(): JSX.Element {
  const [overview] = createResource(refreshOverview);
  applySettings();
  return (
    <Show when={overview()}>
      <HashRouter>
        <Route path="/" component={Home} />
        <Route path="/players" component={PlayersScreen} />
        <Route path="/settings" component={SettingsScreen} />
        <Route path="/duel" component={NewDuel} />
        <Route path="/duel/roster" component={RosterScreen} />
        <Route path="/duel/match/:id" component={DuelMatch} />
        <Route path="/arena" component={ArenaScreen} />
        <Route path="/fleet" component={NewFleet} />
        <Route path="/fleet/match/:id" component={FleetMatch} />
        <Route path="/raid" component={NewRaid} />
        <Route path="/raid/villages" component={VillagesScreen} />
        <Route path="/raid/feud" component={FeudScreen} />
        <Route path="/raid/match/:id" component={RaidMatch} />
        <Route path="/voyage" component={NewVoyage} />
        <Route path="/voyage/:id" component={VoyageScreen} />
        <Route path="/records" component={RecordsScreen} />
        <Route path="/replay/:id" component={ReplayScreen} />
        <Route path="/open/:link?" component={OpenScreen} />
        <Route path="*" component={() => <Navigate href="/" />} />
      </HashRouter>
    </Show>
  );
}

export function App(): JSX.Element {
  return (
    <>
      <ErrorBoundary fallback={(error) => <Crash error={error} />}>
        <Screens />
      </ErrorBoundary>
      <Notices />
    </>
  );
}
