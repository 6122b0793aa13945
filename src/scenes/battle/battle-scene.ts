import { clamp, Vector, vec } from 'excalibur';
import { otherSeat, type Pair, perSeat, SEATS, type Seat } from '../../ecs/seat.ts';
import type { MatchUp } from '../../ecs/systems/damage.ts';
import { burst, drift, floatLabel } from '../effects.ts';
import { ELECTRIC, PANEL, STONE, WATER } from '../palette.ts';
import type { Particle } from '../particles.ts';
import { loadDrawing } from '../picture.ts';
import { playSound, type Sound } from '../sound.ts';
import { Stage, type StageContent } from '../stage.ts';
import type { AnimationSettings } from '../timeline.ts';
import { attackStyleOf, flyAttack } from './attacks.ts';
import { type Condition, WELL } from './condition.ts';
import { shake, spotlight } from './emphasis.ts';
import { Fighter, type FighterPosition } from './fighter.ts';

export type Place = 'beach' | 'grove' | 'crater' | 'marsh' | 'arena';

export interface Callout {
  words: string;
  colour: string;
  sound: Sound;
  particle?: Particle;
  shudders?: boolean;
}

const MAX_FIGHTER_SIZE = 290;
const LARGE = 1.4;
/** The top of the stage, which a large monster leaves clear for the page to write on. */
const HEADROOM = 44;
/** The pause after an animation that is one of many in a row. */
const BRISK_MS = 260;
const SIGNATURE_MS = 800;
/** A hit is heavy if it takes this share of a monster's full health. The scene then stands still for a moment. */
const HEAVY_SHARE = 1 / 3;
const HEAVY_PAUSE_MS = 130;
/** The share of each place's drawing that lies above its open ground. */
const HORIZON = 0.36;

const IMPACTS: Record<MatchUp, { words: string; colour: string; sound: Sound; force: number }> = {
  strong: { words: 'Super effective!', colour: ELECTRIC, sound: 'strong', force: 1.6 },
  neutral: { words: 'Neutral', colour: PANEL, sound: 'hit', force: 1 },
  weak: { words: 'Not very effective', colour: STONE, sound: 'weak', force: 0.5 },
};

/** Draws two monsters that face each other. They stand on the elements in `spots`, so CSS decides where. */
export class BattleScene implements StageContent {
  readonly stage: Stage;
  readonly #spots: Pair<Element>;
  readonly #drawings: Pair<HTMLImageElement | null> = [null, null];
  /** The sprite last asked for in each seat. An earlier sprite may finish loading after it. */
  readonly #wanted: Pair<string | null> = [null, null];
  readonly #isLarge: Pair<boolean> = [false, false];
  readonly #conditions: Pair<Condition> = [WELL, WELL];
  #fighters: Pair<Fighter | null> = [null, null];
  #background: { place: HTMLImageElement; dais: HTMLImageElement } | undefined;

  constructor(host: HTMLElement, spots: Pair<Element>, animation: AnimationSettings) {
    this.stage = new Stage(host, this, animation);
    this.#spots = spots;
  }

  async open(name: Place): Promise<void> {
    const [place, dais] = await Promise.all([name, 'dais'].map((file) => loadDrawing(`sprites/places/${file}.svg`)));
    this.#background = { place, dais };
    await this.stage.open();
  }

  build(): void {
    if (!this.#background) return;
    const { place, dais } = this.#background;
    const { width, height } = this.stage;
    const positions = perSeat((seat) => this.#position(seat));
    const ground = this.stage.picture('ground', width, height, (context) => {
      const farFeet = Math.min(...positions.map(({ feet, size }) => feet.y - size * 0.15));
      const scale = Math.max(
        width / place.width,
        height / place.height,
        (height - farFeet) / (place.height * (1 - HORIZON)),
      );
      const top = Math.min(0, farFeet - place.height * scale * HORIZON);
      context.drawImage(place, (width - place.width * scale) / 2, top, place.width * scale, place.height * scale);
      for (const { feet, size } of positions) {
        context.drawImage(dais, feet.x - size * 0.56, feet.y - size * 0.15, size * 1.12, size * 0.35);
      }
    });
    this.stage.add(ground, { anchor: Vector.Zero, z: -1 });
    this.#fighters = perSeat((seat) => this.#createFighter(seat));
  }

  move(now: number): boolean {
    const breathes = !this.stage.animation.reducesMotion() && this.stage.animation.pace() > 0;
    for (const seat of SEATS) this.#fighters[seat]?.draw(breathes ? now : 0);
    return breathes;
  }

  /** Puts a monster in its place at once. Null leaves the place empty. */
  async show(seat: Seat, sprite: string | null, isLarge = false): Promise<void> {
    this.#wanted[seat] = sprite;
    // A picture that fails is reported, and the battle goes on without it.
    const drawing = sprite ? await loadDrawing(sprite).catch(reportError) : null;
    if (this.#wanted[seat] !== sprite) return;
    this.#drawings[seat] = drawing ?? null;
    this.#isLarge[seat] = isLarge;
    this.#fighters[seat]?.remove();
    this.#fighters[seat] = this.#createFighter(seat);
  }

  /** Shows how the monster in a seat is faring, from now on. A winner cheers. */
  setCondition(seat: Seat, condition: Condition): void {
    const hasJustWon = condition.hasWon && !this.#conditions[seat].hasWon;
    this.#conditions[seat] = condition;
    this.#fighters[seat]?.setCondition(condition);
    if (hasJustWon) this.#fighters[seat]?.cheer();
  }

  async sendIn(seat: Seat, sprite: string, isLarge = false): Promise<void> {
    this.#wanted[seat] = sprite;
    await this.#fighters[seat]?.withdraw();
    if (this.#wanted[seat] !== sprite) return;
    await this.show(seat, sprite, isLarge);
    this.#sound('enter');
    await this.#fighters[seat]?.arrive();
  }

  /** Animates a monster making its move, and shows the move's name if it has one. */
  async announce(seat: Seat, words: string | null, gesture: 'lunge' | 'hop'): Promise<void> {
    const { size } = this.#position(seat);
    if (words) floatLabel(this.stage, words, PANEL, this.#above(seat), Math.max(18, size * 0.12));
    await this.stage.animate(160);
    await this.#fighters[seat]?.[gesture]();
  }

  /** Comes before a signature ability: the place darkens around the monster, and the name is written large. */
  async announceSignature(seat: Seat, name: string): Promise<void> {
    const { size } = this.#position(seat);
    // A name much wider than the monster would pass behind a team's card.
    const letterSize = Math.max(18, size * Math.min(0.26, 2.2 / name.length));
    this.#sound('signature');
    spotlight(this.stage, this.#centre(seat), SIGNATURE_MS);
    floatLabel(this.stage, name, ELECTRIC, this.#above(seat), letterSize);
    await this.#fighters[seat]?.gather(SIGNATURE_MS);
  }

  /** Animates an attack from the other side. `onImpact` is called when the health bar should drop. */
  async hit(
    seat: Seat,
    attack: { type?: string; damage: number; matchUp: MatchUp; fullHealth: number },
    onImpact: () => void,
    isBrisk = false,
  ): Promise<void> {
    const { words, colour, sound, force } = IMPACTS[attack.matchUp];
    const { size } = this.#position(seat);
    const style = attackStyleOf(attack.type);
    const centre = this.#centre(seat);
    this.#sound(style.sound);
    await flyAttack(this.stage, style, this.#centre(otherSeat(seat)), centre, size);
    onImpact();
    this.#sound(sound);
    if (attack.damage >= attack.fullHealth * HEAVY_SHARE) {
      await this.#fighters[seat]?.freeze(HEAVY_PAUSE_MS);
      shake(this.stage);
    }
    style.land(this.stage, style.particle, centre, size * (0.35 + 0.2 * force));
    floatLabel(this.stage, `−${attack.damage}`, colour, centre.sub(vec(0, size * 0.1)), size * (0.2 + 0.05 * force));
    floatLabel(this.stage, words, colour, centre.add(vec(0, size * 0.2)), Math.max(16, size * 0.11));
    const recoil = this.#fighters[seat]?.recoil(force);
    if (!isBrisk) await recoil;
    await this.stage.animate(BRISK_MS);
  }

  /** Animates anything other than a hit that happens to a monster, such as a heal or a status. */
  async callout(seat: Seat, callout: Callout, isBrisk = false): Promise<void> {
    const { size } = this.#position(seat);
    const centre = this.#centre(seat);
    this.#sound(callout.sound);
    if (callout.shudders) this.#fighters[seat]?.shudder();
    if (callout.particle) drift(this.stage, callout.particle, centre, size * 0.45);
    floatLabel(this.stage, callout.words, callout.colour, centre.sub(vec(0, size * 0.25)), Math.max(18, size * 0.14));
    await this.stage.animate(isBrisk ? BRISK_MS : 680);
  }

  async guard(seat: Seat): Promise<void> {
    this.#fighters[seat]?.brace();
    await this.callout(seat, { words: 'Guard!', colour: WATER, sound: 'boost', particle: 'shield' });
  }

  async knockOut(seat: Seat): Promise<void> {
    const fighter = this.#fighters[seat];
    this.#drawings[seat] = null;
    this.#sound('fall');
    burst(this.stage, 'star', this.#centre(seat), this.#position(seat).size * 0.5, 6);
    await fighter?.fall();
    if (this.#fighters[seat] === fighter) this.#fighters[seat] = null;
  }

  /** Plays only the hits when nothing is animated, since a turn's sounds would all start together. */
  #sound(sound: Sound): void {
    if (this.stage.animation.pace() > 0 || sound === 'hit' || sound === 'strong' || sound === 'weak') playSound(sound);
  }

  #createFighter(seat: Seat): Fighter | null {
    const drawing = this.#drawings[seat];
    if (!drawing || this.stage.width === 0) return null;
    const fighter = new Fighter(this.stage, drawing, this.#body(seat));
    fighter.setCondition(this.#conditions[seat]);
    return fighter;
  }

  #position(seat: Seat): FighterPosition {
    const spot = this.stage.boxOf(this.#spots[seat]);
    const size = Math.max(1, Math.round(Math.min(spot.width / 1.08, spot.height / 1.1, MAX_FIGHTER_SIZE)));
    const facing = spot.x < this.stage.boxOf(this.#spots[otherSeat(seat)]).x ? 1 : -1;
    return { feet: vec(spot.x + spot.width / 2, spot.bottom - size * 0.2), size, facing };
  }

  /** A large monster overflows its spot, as far as the stage's top lets it, and steps in from the stage's side. */
  #body(seat: Seat): FighterPosition {
    const position = this.#position(seat);
    if (!this.#isLarge[seat]) return position;
    const { feet } = position;
    const size = Math.round(Math.max(position.size, Math.min(position.size * LARGE, (feet.y - HEADROOM) / 0.92)));
    return { ...position, size, feet: vec(clamp(feet.x, size * 0.48, this.stage.width - size * 0.48), feet.y) };
  }

  /** Where the name of a monster's move is written. */
  #above(seat: Seat): Vector {
    return this.#centre(seat).sub(vec(0, this.#position(seat).size * 0.35));
  }

  #centre(seat: Seat): Vector {
    const { feet, size } = this.#body(seat);
    return feet.sub(vec(0, size * 0.42));
  }
}
