import type { Species } from '../../../ecs/duel/roster.ts';
import type { Random } from '../../../ecs/random.ts';
import { FOES, ROSTER } from '../content/content.ts';
import type { SeaFigures, Strength } from '../content/figures.ts';
import { share } from '../share.ts';
import type { Foe } from '../stop.ts';
import { evolvedLook } from './offers.ts';

/** A wild monster keeps its plain hit and its signature. Its style gives it the two moves between them. */
function wild(species: Species, sea: SeaFigures, { foes, health, attack }: Strength, random: Random): Foe {
  const { name, answer, moves, traits, pattern } = random.pick(
    FOES.styles.filter((style) => sea.patterns.includes(style.id) && (foes > 1 || !style.pattern.includes('switch'))),
  );
  return {
    species: {
      ...species,
      description: answer,
      health: Math.max(1, share(species.health, health / foes)),
      attack: Math.max(1, share(species.attack, attack)),
      abilities: [species.abilities[0], ...moves, species.abilities[3]],
      traits,
    },
    pattern,
    style: name,
  };
}

export function nativesOf({ monsters }: SeaFigures): Species[] {
  return ROSTER.monsters.filter(({ id }) => monsters.includes(id));
}

export function drawWild(sea: SeaFigures, strength: Strength, random: Random): Foe[] {
  return random
    .shuffle(nativesOf(sea))
    .slice(0, strength.foes)
    .map((each) => wild(each, sea, strength, random));
}

/** An elite band is led by an evolved monster with a trait. */
export function drawElite(sea: SeaFigures, strength: Strength, random: Random): Foe[] {
  const [leader, ...band] = drawWild(sea, strength, random);
  const { species } = leader;
  const traits = [...(species.traits ?? []), random.pick(FOES.eliteTraits)];
  return [{ ...leader, species: { ...species, ...evolvedLook(species.id), traits } }, ...band];
}
