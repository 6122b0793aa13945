import * as v from 'valibot';
import { bestFromEachPlace } from '../ecs/arena/attackers.ts';
import { MAX_VALUE, nameSchema } from '../ecs/arena/setup.ts';
import { orThrow } from '../ecs/result.ts';
import { read, wholeNumber } from '../ecs/schema.ts';
import { healthAfter, scaledDamage, typeScale } from '../ecs/systems/damage.ts';
import { BUILT_IN_CHART, tabulate, typeSpeller } from '../ecs/type-chart.ts';

export const MonsterType = {
  FIRE: 'Fire',
  WATER: 'Water',
  GRASS: 'Grass',
  ELECTRIC: 'Electric',
  STONE: 'Stone',
} as const;
export type MonsterType = (typeof MonsterType)[keyof typeof MonsterType];

const TABLE = tabulate(BUILT_IN_CHART);
const spell = typeSpeller(TABLE.types);

/** A type that only some battle's own chart knows is neutral here. */
function typeIndex(type = ''): number {
  return TABLE.types.indexOf(spell(type) ?? '');
}

const monsterSchema = v.object({
  name: nameSchema,
  health: wholeNumber(0, MAX_VALUE),
  attack: wholeNumber(1, MAX_VALUE),
  type: v.nullish(v.string()),
});

export class Monster {
  name: string;
  health: number;
  attack: number;
  type?: string;

  constructor(name: string, health: number, attack: number, type?: MonsterType | (string & {})) {
    orThrow(read(monsterSchema, { name, health, attack, type }, 'The monster'));
    this.name = name;
    this.health = health;
    this.attack = attack;
    this.type = type ?? undefined;
  }

  isAlive(): boolean {
    return this.health > 0;
  }

  /** Health never falls below 0. */
  takeDamage(damage: number): void {
    this.health = healthAfter(
      this.health,
      orThrow(read(wholeNumber(0, Number.MAX_SAFE_INTEGER), damage, 'The damage')),
    );
  }

  /** Attack × the built-in chart, rounded down. */
  calculateDamage(defender: { type?: string }): number {
    return scaledDamage(this.attack, typeScale(TABLE, typeIndex(this.type), typeIndex(defender.type)));
  }
}

export class Team {
  name: string;
  /** In fighting order. */
  monsters: Monster[];

  constructor(name: string, monsters: Monster[]) {
    this.name = name;
    this.monsters = monsters;
  }

  getFirstAlive(): Monster | null {
    return this.monsters.find((monster) => monster.isAlive()) ?? null;
  }

  /** The living monster that would do the most damage to the defender: the earliest on a tie. */
  getBestAttacker(defender: { type?: string }): Monster | null {
    const living = this.monsters.filter((monster) => monster.isAlive());
    return living[bestFromEachPlace(living.map((monster) => monster.calculateDamage(defender)))[0]] ?? null;
  }

  isDefeated(): boolean {
    return this.getFirstAlive() === null;
  }
}
