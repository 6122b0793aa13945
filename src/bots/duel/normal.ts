import type { Effect } from '../../ecs/duel/ability.ts';
import type { DuelCommand } from '../../ecs/duel/commands.ts';
import { isHelpful } from '../../ecs/duel/statuses.ts';
import type { DuelView, MonsterView, SideView } from '../../ecs/duel/view.ts';
import type { Random } from '../../ecs/random.ts';
import { otherSeat } from '../../ecs/seat.ts';
import { typeScale } from '../../ecs/systems/damage.ts';
import { NEUTRAL, type TypeTable, tabulate } from '../../ecs/type-chart.ts';
import { best } from '../bot.ts';

/** Every score is in points of health. These are rules of thumb: Normal never looks a turn ahead. */
const KNOCK_OUT_BONUS = 40;
const USUAL_HIT = 24;
const LOW_HEALTH = 0.3;
/** A monster that is switched to must be better placed by this much to be worth the turn. */
const SWITCH_MARGIN = 0.9;

interface Situation {
  table: TypeTable;
  own: SideView;
  foes: SideView;
  me: MonsterView;
  foe: MonsterView;
  /** The hardest blow that the foe can deal now. */
  threat: number;
}

const isStanding = ({ health }: MonsterView): boolean => health > 0;
const healthShare = ({ health, species }: MonsterView): number => health / species.health;
const benchOf = ({ monsters, active }: SideView): MonsterView[] =>
  monsters.filter((monster, slot) => slot !== active && isStanding(monster));

/** How much better the chart treats `monster` than `foe`: 1.5 for double damage dealt and half taken. */
function edge(table: TypeTable, monster: MonsterView, foe: MonsterView): number {
  const [mine, theirs] = [monster, foe].map(({ species }) => table.types.indexOf(species.type));
  return (typeScale(table, mine, theirs) - typeScale(table, theirs, mine)) / NEUTRAL;
}

function hardestBlow({ monsters, active, previews }: SideView): number {
  return Math.max(
    0,
    ...previews.map((preview, slot) => (monsters[active ?? 0].uses[slot] === 0 ? 0 : (preview?.damage ?? 0))),
  );
}

/** What an effect is worth to the side of the monster that it lands on. Blows on the foe are counted elsewhere. */
function worthTo(target: MonsterView, effect: Effect, { me, foe, own, foes, threat, table }: Situation): number {
  const full = target.species.health;
  const turnsLeft = Math.ceil(target.health / Math.max(1, target === me ? threat : hardestBlow(own)));
  switch (effect.kind) {
    case 'damage':
      return effect.target === 'foe' ? 0 : -effect.power;
    case 'heal':
      return (
        Math.min(full - target.health, (full * effect.percent) / 100) * (target === me && threat > full / 3 ? 0.4 : 0.9)
      );
    case 'shield':
      return Math.max(0, (full * effect.percent) / 100 - target.shield) * 0.7;
    case 'cleanse':
      return 10 * target.statuses.filter(({ status, strength }) => !isHelpful(status, strength)).length;
    case 'dispel':
      return -target.shield - 12 * target.statuses.filter(({ status, strength }) => isHelpful(status, strength)).length;
    case 'repel':
      return benchOf(foes).length > 0 ? 12 * edge(table, me, foe) : 0;
    case 'retreat':
      return 12 * (Math.max(-1, ...benchOf(own).map((friend) => edge(table, friend, foe))) - edge(table, me, foe));
    case 'even-out':
      return (healthShare(me) - healthShare(foe)) * full;
  }
  if (target.statuses.some(({ status }) => status === effect.kind)) return 0;
  const share = (Math.min(effect.turns, turnsLeft - 1) * effect.percent) / 100;
  switch (effect.kind) {
    case 'burn':
    case 'poison':
      return -share * full;
    case 'fuse':
      return turnsLeft > effect.turns ? (-0.7 * full * effect.percent) / 100 : 0;
    case 'regrowth':
      return Math.min(full - target.health, share * full);
    case 'trap':
      return target === foe && benchOf(foes).length > 0 ? -10 * edge(table, me, foe) : 0;
    case 'paralysis':
      return -0.7 * share * threat;
    default:
      return 0.7 * share * USUAL_HIT;
  }
}

function abilityScore(slot: number, situation: Situation): number {
  const { me, foe, own, foes } = situation;
  const { effects, accuracy = 100, uses } = me.species.abilities[slot];
  const damage = own.previews[slot]?.damage ?? 0;
  const finishes = damage >= foe.health + foe.shield;
  const targets = {
    self: [me],
    foe: finishes ? [] : [foe],
    'own-bench': benchOf(own),
    'foe-bench': benchOf(foes),
    'own-team': own.monsters.filter(isStanding),
    'foe-team': foes.monsters.filter(isStanding),
  };
  let score = finishes ? foe.health + foe.shield + KNOCK_OUT_BONUS : damage;
  for (const effect of effects) {
    const sign = effect.target.startsWith('foe') ? -1 : 1;
    const odds = (effect.chance ?? 100) / 100;
    for (const target of targets[effect.target]) score += sign * odds * worthTo(target, effect, situation);
    if (effect.kind === 'damage')
      score += (damage * ((effect.drain ?? 0) * (1 - healthShare(me)) - (effect.recoil ?? 0))) / 100;
  }
  // On a tie, save the abilities that have limited uses.
  return (score * accuracy) / 100 - (uses ? 1 : 0);
}

function chooseInBattle({ choices }: DuelView, situation: Situation): DuelCommand {
  const { table, own, me, foe } = situation;
  const ability = best(
    choices.filter((choice) => choice.kind === 'ability'),
    (choice) => abilityScore(choice.ability, situation),
  );
  const switches = choices.filter((choice) => 'monster' in choice);
  if (switches.length === 0 || hardestBlow(own) >= foe.health + foe.shield) return ability;

  const placing = (monster: MonsterView): number =>
    edge(table, monster, foe) - (healthShare(monster) < LOW_HEALTH ? 1 : 0);
  const refuge = best(switches, ({ monster }) => placing(own.monsters[monster]));
  const gain = placing(own.monsters[refuge.monster]) - placing(me);
  return placing(me) < 0 && gain > SWITCH_MARGIN ? refuge : ability;
}

/** Prefers strong match-ups, heals and inflicts statuses when that pays, and switches out of trouble. */
export function chooseNormal(view: DuelView, random: Random): DuelCommand {
  const table = tabulate(view.chart);
  const own = view.sides[view.seat];
  const foes = view.sides[otherSeat(view.seat)];
  if (view.phase === 'battle') {
    const me = own.monsters[own.active ?? 0];
    const foe = foes.monsters[foes.active ?? 0];
    return chooseInBattle(view, { table, own, foes, me, foe, threat: hardestBlow(foes) });
  }
  const likelyFoes =
    foes.active === null || foes.replacing ? foes.monsters.filter(isStanding) : [foes.monsters[foes.active]];
  return best(random.shuffle(view.choices.filter((choice) => 'monster' in choice)), ({ monster }) => {
    const candidate = own.monsters[monster];
    return likelyFoes.reduce((total, foe) => total + edge(table, candidate, foe), healthShare(candidate) / 2);
  });
}
