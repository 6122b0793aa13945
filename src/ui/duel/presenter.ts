import type { Status } from '../../ecs/components.ts';
import type { Duel } from '../../ecs/duel/duel.ts';
import type { DuelEvent, HarmCause } from '../../ecs/duel/events.ts';
import { isHelpful } from '../../ecs/duel/statuses.ts';
import type { Trait } from '../../ecs/duel/trait.ts';
import type { DuelView, StatusView } from '../../ecs/duel/view.ts';
import type { Verdict } from '../../ecs/game.ts';
import { otherSeat, type Seat } from '../../ecs/seat.ts';
import type { BattleScene, Callout } from '../../scenes/battle/battle-scene.ts';
import type { Condition } from '../../scenes/battle/condition.ts';
import { DANGER, ELECTRIC, GRASS, MAGIC, PANEL, WATER } from '../../scenes/palette.ts';
import type { Particle } from '../../scenes/particles.ts';
import { capitalised } from '../controls/words.ts';
import type { Presenter } from '../match/match-display.ts';
import { isBoss, isHurt, spriteOf } from '../monsters/looks.tsx';
import { statusName } from './status-looks.ts';

const PARTICLES: Partial<Record<Status | HarmCause, Particle>> = {
  burn: 'flame',
  poison: 'skull',
  paralysis: 'bolt',
  fuse: 'bomb',
  trap: 'anchor',
  thorns: 'leaf',
  regrowth: 'leaf',
  storm: 'bolt',
};

function particleOfStatus({ status, strength }: StatusView): Particle {
  return PARTICLES[status] ?? (isHelpful(status, strength) ? 'up' : 'down');
}

/** How a seat's monster in front is faring. It cheers as the last foe falls, since the result may cover it later. */
export function conditionOf({ sides }: DuelView, seat: Seat, verdict: Verdict | null): Condition {
  const { health, species, statuses } = sides[seat].monsters[sides[seat].active ?? 0];
  const ailments = statuses.filter(({ status, strength }) => !isHelpful(status, strength)).map(particleOfStatus);
  const isLastStanding = health > 0 && sides[otherSeat(seat)].monsters.every((foe) => foe.health === 0);
  return {
    isHurt: isHurt(health, species.health),
    ailments: [...new Set(ailments)],
    hasWon: verdict ? verdict.winner === seat : isLastStanding,
  };
}

function calloutFor(event: DuelEvent): Callout | undefined {
  switch (event.kind) {
    case 'missed':
      return { words: 'Missed!', colour: PANEL, sound: 'miss' };
    case 'lost-turn':
      return { words: 'Paralysed!', colour: ELECTRIC, sound: 'ailment', particle: 'bolt', shudders: true };
    case 'harmed': {
      const words = `−${event.damage} ${event.cause.replace('-', ' ')}`;
      return { words, colour: DANGER, sound: 'weak', particle: PARTICLES[event.cause], shudders: true };
    }
    case 'healed':
      return { words: `+${event.amount}`, colour: GRASS, sound: 'heal', particle: 'cross' };
    case 'shield':
      return {
        words: event.shield ? `Shield ${event.shield}` : 'Shield gone',
        colour: WATER,
        sound: 'boost',
        particle: 'shield',
      };
    case 'status': {
      const helps = isHelpful(event.status, event.strength);
      return {
        words: capitalised(statusName(event.status, event.strength)),
        colour: helps ? ELECTRIC : MAGIC,
        sound: helps ? 'boost' : 'ailment',
        particle: particleOfStatus(event),
      };
    }
    default:
      return undefined;
  }
}

/** A foe's trait is news, so it is held for longer than one of the viewer's own. */
const TRAIT_MS = { own: 120, foe: 420 };
/** After this many traits in one move, the rest show only on the cards and in the log. */
const MOST_TRAITS_SHOWN = 12;

function beginsMove(event: DuelEvent): boolean {
  return event.kind === 'entered' ? event.how !== 'dragged' : ['used', 'guarded', 'lost-turn'].includes(event.kind);
}

/**
 * Animates Duel's events in the scene. An event on a benched monster shows only on the cards and in the log. Once a
 * trait has acted the rest of the move is brisk, since many may follow.
 */
export function duelPresenter(
  scene: BattleScene,
  view: () => DuelView,
  flash: (seat: Seat, trait: Trait) => void,
): Presenter<Duel> {
  let traitsActed = 0;
  return async (event, land) => {
    if (event.kind === 'lead-chosen') return;
    if (beginsMove(event)) traitsActed = 0;
    if (event.kind === 'trait') traitsActed++;
    const { seat, slot } = event.who;
    const side = view().sides[seat];
    const { species } = side.monsters[slot];
    const isInFront = slot === side.active;
    const isBrisk = traitsActed > 0;
    const isShown = traitsActed <= MOST_TRAITS_SHOWN;
    if (event.kind === 'hit' && isInFront && isShown)
      return scene.hit(seat, { ...event, fullHealth: species.health }, land, isBrisk);
    land();
    if (event.kind === 'entered') return scene.sendIn(seat, spriteOf(species), isBoss(species));
    if (event.kind === 'knocked-out' && isInFront) return scene.knockOut(seat);
    if (!isShown || (isBrisk && event.kind === 'healed' && event.amount === 0)) return;
    if (event.kind === 'trait' && species.traits) {
      flash(seat, species.traits[event.trait]);
      return scene.stage.animate(TRAIT_MS[seat === view().seat ? 'own' : 'foe']);
    }
    if (!isInFront) return scene.stage.animate(isBrisk ? 100 : 300);
    if (event.kind === 'guarded') return scene.guard(seat);
    if (event.kind === 'used') {
      const { name, effects, signature } = species.abilities[event.ability];
      const gesture = effects.some(({ target }) => target === 'foe') ? 'lunge' : 'hop';
      if (signature) await scene.announceSignature(seat, name);
      return scene.announce(seat, signature ? null : name, gesture);
    }
    const callout = calloutFor(event);
    if (callout) await scene.callout(seat, callout, isBrisk);
  };
}
