import type { Status } from '../../ecs/components.ts';
import type { Duel } from '../../ecs/duel/duel.ts';
import type { DuelEvent, HarmCause } from '../../ecs/duel/events.ts';
import { isHelpful } from '../../ecs/duel/statuses.ts';
import type { DuelView } from '../../ecs/duel/view.ts';
import type { BattleScene, Callout } from '../../scenes/battle/battle-scene.ts';
import { DANGER, ELECTRIC, GRASS, MAGIC, PANEL, WATER } from '../../scenes/palette.ts';
import type { Particle } from '../../scenes/particles.ts';
import { capitalised } from '../controls/words.ts';
import type { Presenter } from '../match/match-display.ts';
import { spriteOf } from '../monsters/looks.tsx';
import { statusName } from './status-looks.ts';

const PARTICLES: Partial<Record<Status | HarmCause, Particle>> = {
  burn: 'flame',
  poison: 'bubble',
  paralysis: 'bolt',
  fuse: 'flame',
  thorns: 'leaf',
  regrowth: 'leaf',
  storm: 'bolt',
};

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
        particle: PARTICLES[event.status] ?? (helps ? 'up' : 'down'),
      };
    }
    default:
      return undefined;
  }
}

/** Animates Duel's events in the scene. An event on a benched monster shows only on the cards and in the log. */
export function duelPresenter(scene: BattleScene, view: () => DuelView): Presenter<Duel> {
  return async (event, land) => {
    if (event.kind === 'lead-chosen') return;
    const { seat, slot } = event.who;
    const side = view().sides[seat];
    const { species } = side.monsters[slot];
    if (event.kind === 'hit' && slot === side.active) return scene.hit(seat, event, land);
    land();
    if (event.kind === 'entered') return scene.sendIn(seat, spriteOf(species));
    if (slot !== side.active) return scene.stage.animate(300);
    if (event.kind === 'knocked-out') return scene.knockOut(seat);
    if (event.kind === 'used') {
      const { name, effects } = species.abilities[event.ability];
      return scene.announce(seat, name, effects.some(({ target }) => target === 'foe') ? 'lunge' : 'hop');
    }
    const callout = calloutFor(event);
    if (callout) await scene.callout(seat, callout);
  };
}
