import { type Accessor, createEffect, createMemo, createSignal, on, onCleanup } from 'solid-js';
import type { Outcome, Resign } from '../../ecs/game.ts';
import type { RaidCommand } from '../../ecs/raid/commands.ts';
import type { RaidEvent } from '../../ecs/raid/events.ts';
import { TICKS_A_SECOND } from '../../ecs/raid/figures.ts';
import type { Spot } from '../../ecs/raid/grid.ts';
import type { Raid } from '../../ecs/raid/raid.ts';
import type { RaidView } from '../../ecs/raid/view.ts';
import type { Refusal } from '../../ecs/result.ts';
import { otherSeat } from '../../ecs/seat.ts';
import { readSeries } from '../../series/raid/read-series.ts';
import { after, feudWinner, type RaidSeries, winningTime } from '../../series/raid/series.ts';
import { type FollowUp, type SavedMatch, swapSeats } from '../../storage/matches.ts';
import { listen } from '../controls/listen.ts';
import { createAutosaver, type OpenMatch } from '../match/autosaver.ts';
import { createTickTimer } from '../match/tick-timer.ts';
import { notify } from '../shell/notices.tsx';
import { HeldInput } from './held-input.ts';
import { HeroPilot } from './hero-pilot.ts';
import { firstRaidId, nextRaid } from './raiding.ts';

export interface Ending {
  outcome: Outcome<Raid>;
  /** The series, with this raid's result in it. */
  series?: RaidSeries;
  next?: SavedMatch;
}

/** A new raid is `waiting` until its first order, which starts the clock. Orders leave a `paused` one paused. */
export type Clock = 'waiting' | 'running' | 'paused';

export interface RaidSession {
  saved: SavedMatch;
  /** The series, without this raid's result. */
  series?: RaidSeries;
  view: Accessor<RaidView>;
  outcome: Accessor<Ending | undefined>;
  heldInput: HeldInput;
  clock: Accessor<Clock>;
  setClock(clock: Clock): void;
  speed: Accessor<number>;
  setSpeed(speed: number): void;
  play(command: RaidCommand): Refusal | undefined;
  /** Sends the hero to a cell, or against what stands on it. */
  sendHero(to: Spot): Refusal | undefined;
  /** Where the hero is bound. */
  errand: Accessor<Spot | null | undefined>;
  /** Whether the hero has an errand, or is being steered by hand. */
  isHeroBusy: Accessor<boolean>;
  giveUp(): void;
}

function seriesOf({ series }: SavedMatch): RaidSeries | undefined {
  if (series === undefined) return undefined;
  const stored = readSeries(series);
  if (stored.ok) return stored.value;
  notify({ topic: 'series', message: `This raid is played by itself, as its series cannot be read. ${stored.reason}` });
  return undefined;
}

/** A feud counts once, on its second raid, where the first raider sits in seat 1. */
function followUpOf({ series, next }: Ending): FollowUp {
  if (series?.kind !== 'feud') return { next, bestTicks: series && winningTime(series) };
  if (next) return { next, countsAs: 'nothing' };
  const winner = feudWinner(series);
  return { countsAs: winner === null ? 'draw' : otherSeat(winner) };
}

/** Runs a raid in fixed ticks, whatever the display does. It saves every second and before each order is shown. */
export function createRaidSession(open: OpenMatch<Raid>, onEvents: (events: RaidEvent[]) => void): RaidSession {
  const { match, saved } = open;
  const autosaver = createAutosaver(open);
  const heldInput = new HeldInput();
  const pilot = new HeroPilot(heldInput);
  const series = seriesOf(saved);

  function ending(): Ending | undefined {
    const outcome = match.outcome();
    if (!outcome || !series) return outcome ? { outcome } : undefined;
    const played = after(series, outcome);
    const following = nextRaid(played, series.kind === 'feud' ? swapSeats(saved.seats) : saved.seats);
    // Its id follows from this one's, so that the result leads to the same raid after a reload.
    return {
      outcome,
      series: played,
      next: following && { ...following, id: `${firstRaidId(saved)}-${played.results.length}` },
    };
  }

  const [view, setView] = createSignal(match.view(0));
  const [outcome, setOutcome] = createSignal(ending());
  const isNew = view().ticks === 0 && saved.record.commands.length === 0;
  const [clock, setClock] = createSignal<Clock>(isNew ? 'waiting' : 'paused');
  const isRunning = createMemo(() => clock() === 'running');
  const [pilotsGoal, setPilotsGoal] = createSignal<Spot>();
  const errand = (): Spot | null | undefined => pilotsGoal() ?? view().errand;
  const [speed, setSpeed] = createSignal(1);
  let unsavedOrders = 0;

  async function save(): Promise<void> {
    const ended = ending();
    await autosaver.save(ended && followUpOf(ended));
    if (ended && !outcome()) setOutcome(ended);
  }

  function play(command: RaidCommand | Resign): Refusal | undefined {
    const played = match.play(0, command);
    if (!played.ok) return played;
    showOnceSaved(played.events);
    if (clock() === 'waiting') setClock('running');
    return undefined;
  }

  function sendHero(to: Spot): Refusal | undefined {
    const command = pilot.send(view(), to);
    setPilotsGoal(pilot.goal);
    return play(command);
  }

  /** The clock waits meanwhile, so an order that was shown is never lost, and a slow device gets to its save. */
  async function showOnceSaved(events: RaidEvent[]): Promise<void> {
    // By the time that this order is saved, the match may hold later ones that are not.
    const savedView = match.view(0);
    unsavedOrders++;
    await save().finally(() => unsavedOrders--);
    setView(savedView);
    onEvents(events);
  }

  function advance(ticks: number): void {
    const events: RaidEvent[] = [];
    let latest = view();
    for (let tick = 0; tick < ticks && !latest.isOver; tick++) {
      for (const command of pilot.commands(latest)) match.play(0, command);
      events.push(...match.tick());
      latest = match.view(0);
      if (latest.isOver || latest.ticks % (TICKS_A_SECOND * speed()) === 0) save();
    }
    setView(latest);
    setPilotsGoal(pilot.goal);
    onEvents(events);
  }

  createEffect(
    on(isRunning, (running) => {
      heldInput.releaseAll();
      if (!running) return;
      const ticksDue = createTickTimer(TICKS_A_SECOND, performance.now());
      const frame = (): void => {
        if (view().isOver || autosaver.isClosed()) return;
        if (document.querySelector('dialog[open]')) return void setClock('paused');
        request = requestAnimationFrame(frame);
        if (unsavedOrders === 0) advance(ticksDue(performance.now(), speed()));
      };
      let request = requestAnimationFrame(frame);
      onCleanup(() => {
        cancelAnimationFrame(request);
        save();
      });
    }),
  );
  const interrupt = (): unknown => isRunning() && setClock('paused');
  listen('blur', interrupt);
  listen('pagehide', interrupt);
  const pauseIfHidden = (): unknown => document.hidden && interrupt();
  document.addEventListener('visibilitychange', pauseIfHidden);
  onCleanup(() => document.removeEventListener('visibilitychange', pauseIfHidden));

  return {
    saved,
    series,
    view,
    outcome,
    heldInput,
    clock,
    setClock,
    speed,
    setSpeed,
    play,
    sendHero,
    errand,
    isHeroBusy: () => Boolean(errand()) || pilot.isByHand,
    giveUp: () => play({ kind: 'resign' }),
  };
}
