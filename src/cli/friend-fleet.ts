import type { FleetCommand } from '../ecs/fleet/commands.ts';
import type { Fleet } from '../ecs/fleet/fleet.ts';
import { narrate } from '../ecs/fleet/narration.ts';
import type { FleetView } from '../ecs/fleet/view.ts';
import type { Resign } from '../ecs/game.ts';
import type { Random } from '../ecs/random.ts';
import { otherSeat, type Pair, perSeat } from '../ecs/seat.ts';
import { hasFriendJoined, play } from '../remote/actions.ts';
import { friendName, HOST, type RemoteMatch, shownName } from '../remote/remote-match.ts';
import { explainEnding } from '../remote/results.ts';
import type { Ending, Progress } from '../remote/round.ts';
import type { Console } from './console.ts';
import { normaliseLine, showBoards, showHelp, showOutcome, takeMove } from './fleet-prompts.ts';
import type { RelayedMatch } from './relayed-match.ts';

const HOST_REPLY_MS = 10_000;
const REVEAL_MS = 20_000;
/** The endings in which the match could not be played. */
const FAILURES: Ending['kind'][] = ['taken', 'behind', 'outdated', 'protested'];

/** One match of Fleet between a person at this terminal and a friend on another device. */
export class FriendFleet {
  readonly #relayed: RelayedMatch;
  readonly #console: Console;
  readonly #random: Random;
  #eventsShown = 0;

  constructor(relayed: RelayedMatch, console: Console, random: Random) {
    this.#relayed = relayed;
    this.#console = console;
    this.#random = random;
  }

  get #remote(): RemoteMatch {
    return this.#relayed.messenger.state().remote;
  }

  get #progress(): Progress<Fleet> {
    return this.#relayed.messenger.state().progress as Progress<Fleet>;
  }

  /** A friend with no name, or with the one that is used here, goes by their seat. */
  get #names(): Pair<string> {
    const { seat } = this.#progress;
    const names = perSeat((each) => `Player ${each + 1}`);
    const given = friendName(this.#remote);
    if (given !== shownName(undefined) && given !== names[seat]) names[otherSeat(seat)] = given;
    return names;
  }

  get #friend(): string {
    return this.#names[otherSeat(this.#progress.seat)];
  }

  async play(): Promise<void> {
    await this.#begin();
    for (let isStaying = true; isStaying && !this.#progress.ending && !this.#console.isInterrupted(); ) {
      const view = this.#viewToMove();
      isStaying = await (view ? this.#takeMove(view) : this.#waitForTurn());
    }
    if (!this.#progress.ending) await this.#send({ kind: 'resign' });
    if (this.#progress.ending?.kind === 'unverified' && !this.#console.isInterrupted()) {
      this.#console.say(`Waiting for ${this.#friend} to show their fleet.`);
      await this.#until(() => this.#progress.ending?.kind !== 'unverified', REVEAL_MS);
    }
    this.#showEnding();
  }

  /** Waits for the condition or Ctrl-C, and meanwhile prints the events that arrive. */
  #until(isMet: () => boolean, ms?: number): Promise<void> {
    const met = this.#relayed.until(() => {
      this.#showNews();
      return isMet();
    }, ms);
    return Promise.race([met, this.#console.interruption]);
  }

  async #begin(): Promise<void> {
    if (this.#remote.side !== HOST) {
      // A guest who came second should learn that before placing a fleet.
      const hasReply = (): boolean => this.#remote.heard > 0 || Boolean(this.#progress.ending);
      this.#console.say(`Joining ${this.#friend}.`);
      this.#relayed.messenger.send();
      await this.#until(hasReply, HOST_REPLY_MS);
      if (this.#progress.ending || this.#console.isInterrupted()) return;
      if (!hasReply()) this.#console.say(`${this.#friend} has not answered yet. Their game may be closed.`);
    }
    showHelp();
    this.#console.say(`You are ${this.#names[this.#progress.seat]}.`);
    if (this.#progress.match?.view(this.#progress.seat).powers.length)
      this.#console.say('This match has powers, which can be used only in the app.');
  }

  /** The view, if the player here has something to choose. */
  #viewToMove(): FleetView | undefined {
    const { isOwnTurn, match, seat } = this.#progress;
    return isOwnTurn && hasFriendJoined(this.#remote) ? match?.view(seat) : undefined;
  }

  #showNews(): void {
    const { events, match, seat } = this.#progress;
    if (!match) return;
    for (const event of events.slice(this.#eventsShown)) {
      this.#console.say(narrate(event, this.#names, match.view(seat)));
      this.#eventsShown++;
    }
  }

  async #send(command: FleetCommand | Resign): Promise<boolean> {
    const played = await this.#relayed.messenger.act(play(command));
    if (!played.ok) this.#console.say(played.reason);
    this.#showNews();
    return played.ok;
  }

  /** Returns false if the player quits, or if the match ends while they are being asked. */
  #takeMove(view: FleetView): Promise<boolean> {
    const ended = this.#until(() => !this.#progress.isOwnTurn);
    return takeMove({
      name: this.#names[view.seat],
      view,
      input: { isInteractive: this.#console.isInteractive, ask: (prompt) => this.#console.ask(prompt, ended) },
      random: this.#random,
      send: (command) => this.#send(command),
    });
  }

  /** Returns false if the player gives up meanwhile. Piped lines are left to wait for their turn. */
  async #waitForTurn(): Promise<boolean> {
    const hadJoined = hasFriendJoined(this.#remote);
    const waiting = hadJoined ? `Waiting for ${this.#friend}.` : 'Waiting for your friend to join.';
    const isOver = (): boolean => Boolean(this.#progress.ending || this.#viewToMove());
    this.#console.say(waiting);
    const over = this.#until(isOver);
    while (this.#console.isInteractive && !isOver()) {
      const typed = await this.#console.ask('', over);
      if (typed === null && isOver()) break;
      const line = normaliseLine(typed);
      if (line === 'quit' || line === 'resign') return false;
      if (line === 'help') showHelp();
      else if (line) this.#console.say(`It is not your turn. ${waiting}`);
    }
    await over;
    if (!hadJoined && hasFriendJoined(this.#remote)) this.#console.say(`${this.#friend} has joined.`);
    return true;
  }

  #showEnding(): void {
    const { ending, match, seat, events } = this.#progress;
    if (!ending) return;
    const explanation = explainEnding(ending, seat, this.#names);
    if (FAILURES.includes(ending.kind)) throw new Error(explanation);
    this.#showNews();
    const outcome = match?.outcome();
    if (match && events.length > 0) showBoards(match.view(seat));
    if (explanation) this.#console.say(explanation);
    // A breach overturns whatever the shots came to.
    if (!outcome || ending.kind === 'broken') return;
    if (outcome.resigned && outcome.winner !== null)
      this.#console.say(`${this.#names[otherSeat(outcome.winner)]} gave up.`);
    showOutcome(outcome, this.#names);
  }
}
