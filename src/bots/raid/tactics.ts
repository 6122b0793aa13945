import type { RaidCommand } from '../../ecs/raid/commands.ts';
import type { Force } from '../../ecs/raid/figures.ts';
import { hasSpecial } from '../../ecs/raid/hero-blows.ts';
import { type HeroRoute, nextStep } from '../../ecs/raid/hero-route.ts';
import { healOffered } from '../../ecs/raid/spells.ts';
import type { RaidView } from '../../ecs/raid/view.ts';
import { healthGained } from '../../ecs/systems/damage.ts';
import { FACINGS } from '../../ecs/systems/movement.ts';
import { type Caution, mapForHero } from './hero-map.ts';

interface Wave {
  troop: Force;
  gate: number;
  at: number;
}

/** Times are ticks from the start. */
export interface Plan {
  /** Never empty. Of the waves that are due, the first in the list is sent first. */
  waves: Wave[];
  /** Null never casts a spell. */
  rageAt: number | null;
  /** The hero keeps out of range until then, and uses `caution` afterwards. */
  boldAt: number;
  caution: Caution;
}

/** Heal is cast once it would restore this much, or the hero is down to this share of health. */
const HEAL_WORTH = 130;
const HERO_PERIL = 0.4;

let lastMap: { key: unknown[]; map: HeroRoute } | undefined;

/** The map is cached until a structure falls. The cache changes no move. */
function heroMap(view: RaidView, caution: Caution, setupKey: string): HeroRoute {
  const key = [setupKey, caution, ...view.structures.map(({ health }) => health > 0)];
  if (!lastMap || lastMap.key.some((part, index) => part !== key[index]))
    lastMap = { key, map: mapForHero(view, caution) };
  return lastMap.map;
}

function isHealDue({ units, figures }: RaidView): boolean {
  const gains = units.map(({ health, fullHealth }) => healthGained(health, fullHealth, healOffered(figures, health)));
  const [hero] = units;
  return (
    gains.reduce((total, gain) => total + gain) >= HEAL_WORTH ||
    (hero.health > 0 && hero.health <= HERO_PERIL * hero.fullHealth)
  );
}

function leadHero(view: RaidView, route: HeroRoute): RaidCommand | null {
  const {
    units: [hero],
    orders,
    figures,
  } = view;
  const step = nextStep(route, { ...hero, facing: FACINGS.indexOf(hero.facing) });
  const heading = step && FACINGS[step.facing];
  if (heading !== orders.heading) return { kind: 'move', facing: heading };
  const isWalking = step && !step.obstacle;
  if (isWalking || orders.isStriking || orders.reload > 1) return null;
  return { kind: orders.cooldown === 0 && hasSpecial(figures, hero.kind) ? 'special' : 'attack' };
}

/** One command a tick, as a quick person might give. `setupKey` identifies the setup, for the cached map. */
export function followPlan(plan: Plan, view: RaidView, setupKey: string): RaidCommand | null {
  const { ticks, reserves, units } = view;
  // The hero comes first: a step that is not stopped in time overshoots.
  const order =
    units[0].health > 0 && leadHero(view, heroMap(view, ticks < plan.boldAt ? 'wary' : plan.caution, setupKey));
  if (order) return order;
  const wave = plan.waves.find(({ troop, at }) => reserves[troop] > 0 && ticks >= at);
  if (wave) return { kind: 'deploy', troop: wave.troop, gate: wave.gate };
  // Monsters fight on foot, so they go in behind the first wave, which is the barbarians'.
  const [{ gate, at }] = plan.waves;
  if (reserves.monster > 0 && ticks >= at) return { kind: 'deploy', troop: 'monster', gate };
  if (plan.rageAt === null) return null;
  if (reserves.rage > 0 && ticks >= plan.rageAt) return { kind: 'spell', spell: 'rage' };
  return reserves.heal > 0 && isHealDue(view) ? { kind: 'spell', spell: 'heal' } : null;
}
