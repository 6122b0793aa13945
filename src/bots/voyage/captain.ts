import { winningOrders } from '../../ecs/arena/pit.ts';
import { checksum } from '../../ecs/checksum.ts';
import { createRandom, type Random } from '../../ecs/random.ts';
import type { Choice } from '../../series/voyage/choices.ts';
import type { Build } from '../../series/voyage/relic.ts';
import type { VoyageView } from '../../series/voyage/view.ts';
import { best, type Level } from '../bot.ts';
import { routeWorth } from './route.ts';
import { optionWorth } from './worth.ts';

/** Makes a voyage's choices. Null means that there is none to make. */
export type Captain = (view: VoyageView) => Choice | null;

/** `blur` is how far off a guess at a choice's worth may be, in gold. `foresight` is in legs beyond the next. */
const JUDGEMENT = {
  normal: { blur: 30, foresight: 1, solvesPitsPercent: 50 },
  hard: { blur: 1, foresight: 2, solvesPitsPercent: 100 },
};

function chooseInPit({ pit, typeChart, choices }: VoyageView, solves: boolean, random: Random): Choice {
  const [order] = pit && solves ? winningOrders(pit, typeChart) : [];
  return order ? { kind: 'wager', order } : random.pick(choices);
}

/** Easy chooses at random. Normal and Hard go by rules of thumb, and may be told to favour one build. */
export function createCaptain(level: Level, seed: number, favoured?: Build): Captain {
  return (view) => {
    const { choices, options, step, sea, stop, gold } = view;
    if (choices.length === 0) return null;
    const random = createRandom(seed, sea, stop, gold, checksum([step, options]));
    if (level === 'easy') return random.pick(choices);
    const { blur, foresight, solvesPitsPercent } = JUDGEMENT[level];
    if (step === 'pit') return chooseInPit(view, random.below(100) < solvesPitsPercent, random);
    return best(random.shuffle(choices), (choice) => {
      if (choice.kind === 'sail') return routeWorth(view, choice.lane, foresight) + random.below(blur);
      if (choice.kind !== 'take') return 0;
      return optionWorth(view, options[choice.option].changes, choice.replacing, favoured) + random.below(blur);
    });
  };
}
