import { type JSX, Show } from 'solid-js';
import { chartSprite } from '../../scenes/voyage/sprites.ts';
import { RELICS, VESSELS, type WrittenChange } from '../../series/voyage/content/content.ts';
import { sum } from '../../series/voyage/share.ts';
import { isOpen, type Unlocks } from '../../series/voyage/unlocks.ts';
import { Choice } from '../controls/choice.tsx';
import { counted, listed } from '../controls/words.ts';
import { changeInBrief } from './change-looks.ts';
import { FEAT_WORDS } from './words.ts';

function cargoInWords(change: WrittenChange): string {
  if (change.kind === 'relic' || change.kind === 'lose-relic')
    return RELICS.find(({ id }) => id === change.id)?.name ?? 'a relic';
  return change.kind === 'recruit' ? 'a recruit' : changeInBrief(change as Parameters<typeof changeInBrief>[0]);
}

/** Every ship can be looked at. One that is not open says what opens it. */
export function VesselChoice(props: {
  unlocks: Unlocks;
  value: number;
  onChange: (place: number) => void;
}): JSX.Element {
  const vessel = (): (typeof VESSELS)[number] => VESSELS[props.value];
  const face = ({ id, name, feat }: (typeof VESSELS)[number]): JSX.Element => (
    <img class="vessel" classList={{ locked: !isOpen({ feat }, props.unlocks) }} src={chartSprite(id)} alt={name} />
  );
  return (
    <>
      <Choice
        legend={`Ship: ${vessel().name}`}
        options={VESSELS.map((each, place) => [place, face(each)] as const)}
        value={props.value}
        onChange={props.onChange}
      />
      <p class="hint" aria-live="polite">
        {listed([
          `${counted(vessel().ships.length, 'ship')} with ${sum(vessel().ships)} hull`,
          ...vessel().changes.map(cargoInWords),
        ])}
        .{' '}
        <Show when={!isOpen(vessel(), props.unlocks) && vessel().feat}>
          {(feat) => <b>{FEAT_WORDS[feat()]} to open it.</b>}
        </Show>
      </p>
    </>
  );
}
