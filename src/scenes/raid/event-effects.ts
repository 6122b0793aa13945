import { vec } from 'excalibur';
import type { Attacker, RaidEvent } from '../../ecs/raid/events.ts';
import { isBuilding, TICKS_A_SECOND } from '../../ecs/raid/figures.ts';
import { ELECTRIC, FIRE, MAGIC, WATER } from '../palette.ts';
import { playSound, type Sound } from '../sound.ts';
import { dust, explode, flashArea, spark } from './blasts.ts';
import { centreOf, type DrawContext } from './draw-context.ts';
import { fly, hasMissile, pour, rise } from './missiles.ts';
import type { Tokens } from './tokens.ts';

/** The same sound is not played twice within this long, since a crowd of troops would be too loud. */
const LEAST_REPEAT_MS = 160;
/** A blast that is not listed here is one of gunpowder. */
const BLAST_COLOURS: Partial<Record<Attacker, string>> = { king: WATER, queen: ELECTRIC, tower: MAGIC };

const lastPlayed = new Map<Sound, number>();

function sound(name: Sound): void {
  if (performance.now() - (lastPlayed.get(name) ?? 0) < LEAST_REPEAT_MS) return;
  lastPlayed.set(name, performance.now());
  playSound(name);
}

function showShot(draw: DrawContext, tokens: Tokens, { by, from, to, flight }: RaidEvent & { kind: 'shot' }): void {
  const flightMs = (1000 * flight) / TICKS_A_SECOND;
  if (by === 'barrel') {
    for (let delay = 0; delay < flightMs; delay += 120)
      spark(draw, centreOf(from).sub(vec(0, 0.8)), 0.7 + delay / flightMs, delay);
    return;
  }
  const [unit, defence] = [tokens.strikerAt(by, from), tokens.buildingAt(from)];
  const isAtFlyer = by === 'harpoon';
  // A slow missile is fired at the ground, and whoever stands there may leave.
  const victim = flight > 0 ? undefined : unit ? tokens.buildingAt(to)?.middle : tokens.victimAt(to, isAtFlyer)?.chest;
  const target = victim ?? centreOf(to).sub(vec(0, 0.4));
  unit?.strike(centreOf(to));
  const source = unit?.chest ?? defence?.fire(target) ?? centreOf(from);
  sound(by === 'cannon' || by === 'mortar' ? 'shot' : hasMissile(by) ? 'throw' : 'weak');
  if (hasMissile(by) && !draw.reducesMotion) fly(draw, by, source, target, flightMs);
  else spark(draw, hasMissile(by) ? target : target.lerp(source, 0.35), 0.8);
}

function showBlast(draw: DrawContext, tokens: Tokens, { by, area }: RaidEvent & { kind: 'blast' }): void {
  const colour = BLAST_COLOURS[by];
  const centre = centreOf([area.row, area.column]);
  sound(colour ? 'hit' : 'boom');
  flashArea(draw, area, colour ?? FIRE);
  if (!colour) explode(draw, centre, area.reach + 0.4);
  if (by === 'king' || by === 'queen') tokens.hero?.strike(centre);
}

/** Animates one event and plays its sound. What falls is animated by its own token. */
export function showEvent(draw: DrawContext, tokens: Tokens, event: RaidEvent): void {
  switch (event.kind) {
    case 'deployed':
      sound('enter');
      dust(draw, centreOf(event.at), 0.6, 3);
      break;
    case 'spell':
      sound(event.spell === 'heal' ? 'heal' : 'boost');
      if (event.at) spark(draw, centreOf(event.at), 3);
      else for (const { chest } of tokens.living) rise(draw, event.spell, chest);
      break;
    case 'healed': {
      const [healer, patient] = [tokens.strikerAt('healer', event.from), centreOf(event.at)];
      healer?.strike(patient);
      pour(draw, healer?.chest ?? centreOf(event.from), tokens.victimAt(event.at, false)?.chest ?? patient);
      break;
    }
    case 'shot':
      showShot(draw, tokens, event);
      break;
    case 'blast':
      showBlast(draw, tokens, event);
      break;
    case 'destroyed':
      sound(isBuilding(event.structure) ? 'strong' : 'hit');
      break;
    case 'fell':
      sound('fall');
  }
}
