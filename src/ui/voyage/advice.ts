import { BUILDS, partsOf } from '../../series/voyage/relic.ts';
import { sum } from '../../series/voyage/share.ts';
import { stopOf, type Voyage } from '../../series/voyage/state.ts';
import { BUILD_WORDS } from './words.ts';

/** Fewer relics and upgrades of one family than this do not make a build. */
const A_BUILD = 4;

function buildInWords(voyage: Voyage): string | undefined {
  const counts = BUILDS.map((build) => partsOf(build, voyage));
  const most = Math.max(...counts);
  if (sum(counts) < A_BUILD) return undefined;
  const leading = BUILD_WORDS[BUILDS[counts.indexOf(most)]];
  return most >= A_BUILD
    ? `You built for ${leading}, with ${most} relics and upgrades.`
    : `Your relics and upgrades pulled different ways. More for ${leading} would have fed each other.`;
}

/** Advice for the next voyage, from how this one was lost. Each line makes one point. */
export function adviceOn(voyage: Voyage): string[] {
  const { step, crew, rules } = voyage;
  if (step.kind !== 'over') return [];
  if (step.ending === 'fleet-sunk')
    return ['Hull lasts from Hunt to Hunt. Mend it in a harbour, or sail round a blockade.'];
  if (step.ending === 'last-ship-lost') return ['Ships carry the army. Raise sunk ones in a harbour before a Siege.'];
  if (step.ending !== 'crew-beaten' && step.ending !== 'drawn') return [];
  const { foes } = stopOf(voyage);
  const { species } = foes.find((foe) => foe.species.name === step.victors?.at(0)?.name) ?? foes[0] ?? {};
  const lacksEdge =
    species && crew.length > 0 && crew.every((mate) => !(rules.typeChart[mate.species.type]?.[species.type] > 1));
  return [
    species?.description,
    lacksEdge && `None of your crew was strong against ${species.type}.`,
    buildInWords(voyage),
  ].flatMap((line) => line || []);
}
