import { createResource, type JSX } from 'solid-js';
import { grouped } from '../../ecs/schema.ts';
import { dailySeed } from '../../series/voyage/seeds.ts';
import { isCaptain, loadVoyages, type SavedVoyage } from '../../storage/voyages.ts';
import { followOtherTabs } from '../state/other-tabs.ts';
import { currentPlayerId } from '../state/overview.ts';
import { Card } from './cards.tsx';

/** Leads to today's voyage: the one under way, or else a new one. It shows the best score so far. */
export function VoyageCard(props: { date: string }): JSX.Element {
  const [voyages, { refetch }] = createResource(loadVoyages);
  followOtherTabs(/^voyaged?:/, refetch);
  const todays = (): SavedVoyage[] =>
    (voyages.latest ?? []).filter(
      (voyage) => isCaptain(voyage, currentPlayerId()) && Object(voyage.state).seed === dailySeed(props.date),
    );
  const underWay = (): SavedVoyage | undefined => todays().findLast(({ result }) => !result);
  const state = (): string => {
    if (underWay()) return 'Continue';
    const scores = todays().flatMap(({ result }) => result?.score ?? []);
    return scores.length > 0 ? `Score ${grouped(Math.max(...scores))}` : 'Set sail';
  };
  return (
    <Card
      kind="voyage"
      name="Voyage"
      href={underWay() ? `/voyage/${underWay()?.id}` : '/voyage?chart=today'}
      state={state()}
      isDone={!underWay() && todays().some(({ result }) => result?.isWon)}
    />
  );
}
