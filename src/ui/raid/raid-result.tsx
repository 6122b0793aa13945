import './raid-result.css';
import { A, useNavigate } from '@solidjs/router';
import { type JSX, Show } from 'solid-js';
import type { RaidSummary } from '../../ecs/raid/score.ts';
import type { RaidSetup } from '../../ecs/raid/setup.ts';
import type { RaidView } from '../../ecs/raid/view.ts';
import { type Pair, perSeat } from '../../ecs/seat.ts';
import { feudWinner, startRun, winningTime } from '../../series/raid/series.ts';
import { type SavedMatch, storeNewMatch } from '../../storage/matches.ts';
import { oneAtATime } from '../controls/one-at-a-time.ts';
import { Result } from '../match/result.tsx';
import { matchPath, seatNames } from '../match/seats.ts';
import { playerWithId, tallyOf } from '../state/overview.ts';
import { planRaid } from './camp/planned-raid.ts';
import type { Ending } from './raid-session.ts';
import { firstRaidId, newRaid, nextRaid } from './raiding.ts';
import { SendBackButton } from './send-back.tsx';
import { StarFeats } from './star-feats.tsx';
import { clockTime, starsOf, whyItEnded } from './words.ts';

export function RaidResult(props: { saved: SavedMatch; ending: Ending; view: RaidView }): JSX.Element {
  const navigate = useNavigate();
  const { seats, record, countsAs, camp } = props.saved;
  const { outcome, series, next } = props.ending;
  const setup = record.setup as RaidSetup;
  const { rules, hero, village } = setup;
  const runTime = series && winningTime(series);
  const feud = series?.kind === 'feud' && !next ? series : undefined;
  // In a feud's last raid the first raider sits in seat 1.
  const scores: Pair<RaidSummary> | undefined = feud && [feud.results[1], feud.results[0]];

  function title(): string {
    if (feud)
      return feudWinner(feud) === null ? 'It’s a draw' : `${seatNames(seats)[1 - Number(feudWinner(feud))]} wins!`;
    if (rules === 'siege' && outcome.resigned) return 'Given up';
    if (outcome.winner !== 0) return 'Defeat';
    return (rules === 'siege' ? outcome.stars === 3 : next) ? 'Village razed!' : 'Victory!';
  }

  function summary(): string {
    const best = seats[0].kind === 'player' && playerWithId(seats[0].id);
    const bestTicks = best && tallyOf(best, 'raid').bestTicks;
    if (series && runTime)
      return `All ${series.results.length} villages in ${clockTime(runTime)}.${bestTicks ? ` Your best is ${clockTime(bestTicks)}.` : ''}`;
    if (feud) return whyItEnded(props.view);
    const score = `${outcome.destruction}% of ${village.name} destroyed in ${clockTime(outcome.ticks)}.`;
    if (outcome.resigned) return score;
    const isRunLost = rules === 'classic' && outcome.winner !== 0;
    return [whyItEnded(props.view), score, isRunLost && 'A run needs every building razed.'].filter(Boolean).join(' ');
  }

  const again = oneAtATime(async (): Promise<void> => {
    const raid =
      series?.kind === 'run'
        ? nextRaid(startRun(hero), seats)
        : newRaid(setup, seats[0], undefined, { countsAs, camp });
    if (raid) navigate(matchPath(await storeNewMatch(raid)), { replace: true });
  });

  const changeArmy = (places: number): void =>
    navigate(planRaid({ setup, options: { countsAs, camp: places } }), { replace: true });

  return (
    <Result
      saved={props.saved}
      verdict={outcome}
      title={title()}
      isCheerful={Boolean(feud) || outcome.winner === 0}
      score={rules === 'siege' && !feud && !outcome.resigned && <StarFeats view={props.view} />}
      summary={summary()}
      figures={
        scores && {
          Stars: perSeat((seat) => starsOf(scores[seat].stars)),
          Destruction: perSeat((seat) => `${scores[seat].destruction}%`),
          Time: perSeat((seat) => clockTime(scores[seat].ticks)),
        }
      }
    >
      <SendBackButton saved={props.saved} />
      <div class="ways-on">
        <A href="/" class="button">
          Main menu
        </A>
        <Show when={!series}>
          <A href="/raid/villages" class="button">
            Villages
          </A>
        </Show>
        <Show when={next}>
          {(raid) => (
            <A href={matchPath(raid())} replace class="button main">
              {series?.kind === 'feud' ? `${seatNames(seats)[1]}’s raid` : 'Next village'}
            </A>
          )}
        </Show>
        <Show when={feud}>
          <A href={`/replay/${firstRaidId(props.saved)}`} class="button">
            First raid
          </A>
          <A href="/raid/feud" replace class="button main">
            Play again
          </A>
        </Show>
        <Show when={camp}>
          {(places) => (
            <button type="button" class="button" onClick={() => changeArmy(places())}>
              Change army
            </button>
          )}
        </Show>
        <Show when={!next && !feud}>
          <button type="button" class="button main" onClick={again}>
            {series ? 'New run' : 'Raid again'}
          </button>
        </Show>
      </div>
    </Result>
  );
}
