import '../arena/arena.css';
import type { JSX } from 'solid-js';
import { pitOutcome, pitSetup, teamSizeOf } from '../../ecs/arena/pit.ts';
import { prizeOf, winningsOf } from '../../series/voyage/prizes.ts';
import { type Step, stopOf } from '../../series/voyage/state.ts';
import { foughtPit } from '../arena/fought-pit.ts';
import { FightButton, PitTable, toggled } from '../arena/pit-table.tsx';
import { Watch } from '../arena/watch.tsx';
import { bindKeys } from '../keys/layers.ts';
import { prizeInWords } from './change-looks.ts';
import { stopSprite } from './sprites.ts';
import { createStepChoice } from './step-choice.ts';
import type { StepProps } from './step-props.ts';
import { VOYAGE_KEYS } from './voyage-keys.ts';
import { StopPicture, VoyageLayout } from './voyage-layout.tsx';

/** A team is chosen and put in order against a table of the blows that each pair would trade. */
export function Pit(props: StepProps): JSX.Element {
  const { voyage, act } = props;
  const pit = voyage.step as Step & { kind: 'pit' };
  const [order, setOrder] = createStepChoice<number[]>(props, 'order', []);
  const prize = [{ kind: 'gold', amount: winningsOf(voyage, pit) } as const, ...prizeOf(voyage, stopOf(voyage))];
  const toggle = (fighter: number): number[] => setOrder(toggled(pit, order(), fighter));
  bindKeys(VOYAGE_KEYS, { choose: toggle });
  return (
    <VoyageLayout {...props} title={stopOf(voyage).name}>
      <section class="sheet offering" aria-label="The Pit">
        <StopPicture voyage={voyage} sprite={stopSprite(stopOf(voyage))} />
        <div class="panel pit">
          <PitTable pit={pit} chart={voyage.rules.typeChart} order={order()} onToggle={toggle} />
          <p>
            Tap {teamSizeOf(pit)} in order. The sides take turns, yours first, and the next in line replaces one that
            falls. Theirs runs from the left. <b>Some order wins</b> {prizeInWords(prize)}. A loss costs {pit.stake}{' '}
            gold, and nobody is hurt.
          </p>
        </div>
      </section>
      <fieldset class="row fill confirm" aria-label="Orders">
        <button type="button" class="button" onClick={() => act({ kind: 'leave' })}>
          Walk away
        </button>
        <FightButton pit={pit} order={order()} onFight={() => act({ kind: 'wager', order: order() })} />
      </fieldset>
    </VoyageLayout>
  );
}

/** The order is stored before the fight is shown, so a reload shows the same fight. */
export function PitFight(props: StepProps): JSX.Element {
  const { voyage, act } = props;
  const pit = voyage.step as Step & { kind: 'arena' };
  const chart = voyage.rules.typeChart;
  const fought = foughtPit(pit, pit.order, chart);
  const settle = (): unknown => act({ kind: 'outcome', outcome: pitOutcome(pitSetup(pit, pit.order, chart)) });
  return (
    <Watch title={stopOf(voyage).name} fought={fought}>
      {() => (
        <fieldset class="row fill" aria-label="Orders">
          <button type="button" class="button main" onClick={settle}>
            Settle the wager
          </button>
        </fieldset>
      )}
    </Watch>
  );
}
