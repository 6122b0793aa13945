import { createSignal, type JSX } from 'solid-js';
import type { IsleSize } from '../../../ecs/raid/isles.ts';
import { AIMS, LANDS } from '../../../ecs/raid/kinds.ts';
import { campOf, siegeFigures } from '../../../ecs/raid/options.ts';
import { kindName, MAX_NAME_LENGTH, rulesOf, type Village } from '../../../ecs/raid/village.ts';
import type { Refusal } from '../../../ecs/result.ts';
import { Choice } from '../../controls/choice.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { Report } from '../../controls/report.tsx';
import { capitalised } from '../../controls/words.ts';
import { clockTime } from '../words.ts';
import { movedTo, SIZES, sizeOfIsle } from './isle-size.ts';

interface IsleDialogProps {
  village: Village;
  onChange: (village: Village) => void;
  onClose: () => void;
  /** More buttons, for the village as a whole. */
  children?: JSX.Element;
}

function named<Kind extends string>(kinds: readonly Kind[]): [Kind, string][] {
  return kinds.map((kind) => [kind, capitalised(kindName(kind))]);
}

function termsOf(village: Village): string {
  const army = village.format === 1 ? 'the set army' : `a camp of ${campOf(village)} places`;
  return `You have ${rulesOf(village).budget} gold. The raider has ${clockTime(siegeFigures(village).timeLimit)} and ${army}.`;
}

/** Sets a village's name, land, size and aim. */
export function IsleDialog(props: IsleDialogProps): JSX.Element {
  const [refusal, setRefusal] = createSignal<Refusal>();
  const change = (changes: Partial<Village>): void => {
    setRefusal();
    props.onChange({ ...props.village, ...changes });
  };
  const resize = (size: IsleSize | undefined): void => {
    const moved = size && movedTo(props.village, size);
    if (moved?.ok) change(moved.value);
    else setRefusal(moved);
  };
  return (
    <Dialog title="This village" onClose={props.onClose}>
      <label class="field">
        Name
        <input
          value={props.village.name}
          maxlength={MAX_NAME_LENGTH}
          onInput={({ target }) => target.value.trim() && change({ name: target.value })}
        />
      </label>
      <Choice
        legend="Land"
        options={named(LANDS)}
        value={props.village.land ?? 'beach'}
        onChange={(land) => change({ land })}
      />
      <Choice legend="Size" options={named(SIZES)} value={sizeOfIsle(props.village)} onChange={resize} />
      <Report of={refusal() ?? { ok: true, value: termsOf(props.village) }} />
      <Choice
        legend="A star is for razing the"
        options={named(AIMS)}
        value={props.village.aim ?? 'town-hall'}
        onChange={(aim) => change({ aim })}
      />
      {props.children}
    </Dialog>
  );
}
