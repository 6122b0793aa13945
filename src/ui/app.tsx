import { Route } from '@solidjs/router';
import { type Component, createEffect, createResource, ErrorBoundary, type JSX, lazy, Show } from 'solid-js';
import type { GameDescriptor } from './game-descriptor.ts';
import { GAMES } from './games.ts';
import { Home } from './home/home.tsx';
import { TrailRouter } from './navigation/router.ts';
import { Crash } from './shell/crash.tsx';
import { Notices } from './shell/notices.tsx';
import { MenuMusic } from './state/music.ts';
import { followOtherTabs, tellOtherTabsOfWrites } from './state/other-tabs.ts';
import { overview, refreshOverview } from './state/overview.ts';
import { applySettings } from './state/settings.ts';

const PlayersScreen = lazy(() => import('./players/players-screen.tsx'));
const SettingsScreen = lazy(() => import('./settings/settings-screen.tsx'));
const RecordsScreen = lazy(() => import('./records/records-screen.tsx'));
const LogbookScreen = lazy(() => import('./logbook/logbook-screen.tsx'));
const ReplayScreen = lazy(() => import('./replay/replay-screen.tsx'));
const OpenScreen = lazy(() => import('./sharing/open-screen.tsx'));
const JoinScreen = lazy(() => import('./remote/join-screen.tsx'));
const MoveScreen = lazy(() => import('./remote/move-screen.tsx'));
const RemoteScreen = lazy(() => import('./remote/remote-screen.tsx'));
const TodayScreen = lazy(() => import('./today/today-screen.tsx'));
const DailyScreen = lazy(() => import('./today/play/daily-screen.tsx'));
const PracticeScreen = lazy(() => import('./today/play/practice-screen.tsx'));
const NotFoundScreen = lazy(() => import('./sharing/not-found-screen.tsx'));

function routesOf({ name, routes, matches }: GameDescriptor): [string, Component][] {
  return Object.entries(matches ? { ...routes, [`/${name}/match/:id`]: matches.Screen } : routes);
}

function Screens(): JSX.Element {
  const [isLoaded] = createResource(refreshOverview);
  applySettings();
  tellOtherTabsOfWrites();
  followOtherTabs(/^(players$|settings$|remote:)/, refreshOverview);
  createEffect(() => overview().hasRemote && import('./remote/exchange.ts').then(({ syncExchange }) => syncExchange()));
  return (
    <Show when={isLoaded()}>
      <TrailRouter root={MenuMusic}>
        <Route path="/" component={Home} />
        <Route path="/players" component={PlayersScreen} />
        <Route path="/settings" component={SettingsScreen} />
        {GAMES.flatMap(routesOf).map(([path, screen]) => (
          <Route path={path} component={screen} />
        ))}
        <Route path="/today/:date?" component={TodayScreen} />
        <Route path="/today/:date/:kind" component={DailyScreen} />
        <Route path="/practice/:kind/:level/:seed" component={PracticeScreen} />
        <Route path="/records" component={RecordsScreen} />
        <Route path="/logbook" component={LogbookScreen} />
        <Route path="/replay/:id" component={ReplayScreen} />
        <Route path="/open/:link?" component={OpenScreen} />
        <Route path="/join/:link" component={JoinScreen} />
        <Route path="/move/:link" component={MoveScreen} />
        <Route path="/friend/:id" component={RemoteScreen} />
        <Route path="*" component={NotFoundScreen} />
      </TrailRouter>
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
