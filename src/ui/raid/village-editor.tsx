import { createEffect, createSignal, For, type JSX, Show } from 'solid-js';
import { siegeFiguresFor } from '../../ecs/raid/building-rules.ts';
import { COLUMNS, isOnMap, ROWS, type Spot } from '../../ecs/raid/figures.ts';
import { STRUCTURE_KINDS } from '../../ecs/raid/kinds.ts';
import { costOf, kindName, rulesOf, type Structure, type Village, withOwnRules } from '../../ecs/raid/village.ts';
import { accept, type Result } from '../../ecs/result.ts';
import { raidSprite } from '../../scenes/raid/sprites.ts';
import { playSound } from '../../scenes/sound.ts';
import { moveFocusByArrows, takeFocus } from '../controls/focus.ts';
import type { Point } from '../controls/gestures.ts';
import { Icon, IconButton } from '../controls/icon.tsx';
import { arrowCounterClockwiseIcon, coinsIcon, eraserIcon, handIcon } from '../controls/icons.ts';
import { bindKeys } from '../controls/keys.ts';
import { listen } from '../controls/listen.ts';
import { Report } from '../controls/report.tsx';
import { Screen } from '../controls/screen.tsx';
import { capitalised } from '../controls/words.ts';
import { type Guide, GuideButton } from '../match/guide.tsx';
import { cellsBetween, plotFor, structureAt, type Tool, withTool } from './building.ts';
import { createMap } from './map.tsx';

const LESSONS: Record<Tool, string> = {
  'town-hall': 'Town hall: worth a star, so guard it.',
  hut: 'Hut: a decoy, and one more to raze.',
  wall: 'Wall: drag to draw a line.',
  cannon: 'Cannon: hits one walker.',
  tower: 'Wizard tower: hits a crowd, and balloons.',
  mortar: 'Mortar: reaches far, but not what is close.',
  trap: 'Trap: hidden until a walker comes near.',
  erase: 'Erase: tap or drag over what should go.',
  pan: 'Pan: drag the map. Two fingers always do.',
};
const TOOLS = Object.keys(LESSONS) as Tool[];
const STEPS: Record<string, Spot | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const editorGuide = (budget: number): Guide => ({
  game: 'village',
  pages: [
    {
      title: 'Build a village',
      Body: () => (
        <>
          <p>Choose a tool, and tap the map. You have {budget} gold to spend, and every change is saved.</p>
          <p>
            Raiders land anywhere on the sandy border. They earn a star each for half the buildings, the town hall, and
            everything.
          </p>
          <p>Archers and the Queen outrange cannons and towers. Only a mortar can answer them.</p>
        </>
      ),
    },
  ],
  keys: [
    [['1', '…', '9'], 'Choose a tool'],
    [['←', '↑', '↓', '→'], 'Move the cursor. With Shift, draw as it moves'],
    [['Enter'], 'Use the tool'],
    [['Del'], 'Erase'],
    [['U', 'Ctrl Z'], 'Undo'],
    [['+', '−'], 'Zoom'],
  ],
});

interface VillageEditorProps {
  village: Village;
  onChange: (village: Village) => void;
  /** For an editor that has no address of its own. */
  onBack?: () => void;
  /** The buttons that finish the job. They say how it went through `report`. */
  children: (report: (result: Result<string>) => void) => JSX.Element;
}

export function VillageEditor(props: VillageEditorProps): JSX.Element {
  const [tool, setTool] = createSignal<Tool>('wall');
  const [cursor, setCursor] = createSignal<Spot>([10, 10]);
  const [report, setReport] = createSignal<Result<string>>(accept(LESSONS.wall));
  const rules = rulesOf(props.village);
  const figures = siegeFiguresFor(rules);
  const past: Structure[][] = [];
  const structures = (): Structure[] => props.village.structures;
  const choose = (chosen: Tool): unknown => setReport(accept(LESSONS[setTool(chosen)]));

  /** A whole stroke is undone at once, so only its first cells remember what was there. */
  const use = (spots: Spot[], used = tool(), isFirst = true): void => {
    let built = structures();
    for (const spot of spots.filter((each) => isOnMap(...each))) {
      const result = withTool(built, used, spot, rules);
      if (result.ok) built = result.value;
      setReport(result.ok ? accept(LESSONS[used]) : result);
    }
    if (isFirst && past.at(-1) !== structures()) past.push(structures());
    if (built === structures()) return;
    playSound('tap');
    props.onChange(withOwnRules({ ...props.village, structures: built }));
  };
  const undo = (): void => {
    const earlier = past.pop();
    if (earlier === structures()) undo();
    else if (earlier) props.onChange({ ...props.village, structures: earlier });
  };
  const erasedAt = (point: Point): Spot | undefined => (tool() === 'erase' ? scene.buildingAt(point) : undefined);
  const { scene, elements } = createMap(() => 1, {
    tap: (spot, point) => use([setCursor(erasedAt(point) ?? spot)]),
    // A second tap would erase whatever the first uncovered.
    repeats: () => tool() !== 'erase',
    draws: () => tool() === 'wall' || tool() === 'erase',
    draw: (from, to, isFirst, point) => use([...cellsBetween(from, to), erasedAt(point) ?? to], tool(), isFirst),
    hover: (spot) => isOnMap(...spot) && String(spot) !== String(cursor()) && setCursor(spot),
  });
  createEffect(() => {
    const standing = structures().map((each) => ({ ...each, health: figures.structures[each.kind].health }));
    scene.show({
      figures,
      structures: standing,
      units: [],
      markers: [plotFor(tool(), cursor(), rules)],
      showsRanges: true,
    });
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (event.target !== event.currentTarget) return;
    if (step) {
      const from = cursor();
      setCursor([
        Math.max(0, Math.min(ROWS - 1, from[0] + step[0])),
        Math.max(0, Math.min(COLUMNS - 1, from[1] + step[1])),
      ]);
      scene.camera.lookAt(...cursor());
      if (event.shiftKey) use([from, cursor()]);
    } else if (event.key === 'Enter' || event.key === ' ') use([cursor()]);
    else if (event.key === 'Delete' || event.key === 'Backspace') use([cursor()], 'erase');
    else return;
    event.preventDefault();
  };
  bindKeys({ u: undo, ...Object.fromEntries(TOOLS.map((each, index) => [index + 1, () => choose(each)])) });
  listen(
    'keydown',
    ({ ctrlKey, metaKey, key, target }) =>
      (ctrlKey || metaKey) && key === 'z' && !(target instanceof HTMLInputElement) && undo(),
  );

  return (
    <Screen
      title={props.village.name}
      parent="/raid/villages"
      onBack={props.onBack}
      leavesFocus
      tools={
        <>
          <p class="gold">
            <Icon svg={coinsIcon} /> {rules.budget - costOf(structures(), rules)}
            <span class="visually-hidden"> gold left</span>
          </p>
          <IconButton svg={arrowCounterClockwiseIcon} label="Undo" repeats onClick={undo} />
          <GuideButton guide={editorGuide(rules.budget)} />
        </>
      }
    >
      <div class="village-editor">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move a cursor over it */}
        <div class="map" role="application" aria-label="Village map" tabindex="0" ref={takeFocus} onKeyDown={onKeyDown}>
          {elements}
          <p class="visually-hidden" aria-live="polite">
            Row {cursor()[0]}, column {cursor()[1]}:{' '}
            {kindName(structureAt(structures(), cursor(), rules)?.kind ?? 'empty')}
          </p>
        </div>
        <div class="editor-tools">
          <Report of={report()} />
          <fieldset class="palette" aria-label="Tools" onKeyDown={moveFocusByArrows}>
            <For each={TOOLS}>
              {(each, index) => (
                <button
                  type="button"
                  class="button pad"
                  aria-label={capitalised(kindName(each))}
                  aria-pressed={tool() === each}
                  tabindex={tool() === each ? 0 : -1}
                  onClick={() => choose(each)}
                >
                  <Show
                    when={STRUCTURE_KINDS.find((kind) => kind === each)}
                    fallback={<Icon svg={each === 'erase' ? eraserIcon : handIcon} />}
                  >
                    {(kind) => (
                      <>
                        <img src={raidSprite(kind())} alt="" />
                        <span class="count">{rules.structures[kind()].cost || ''}</span>
                      </>
                    )}
                  </Show>
                  <kbd>{index() + 1}</kbd>
                </button>
              )}
            </For>
          </fieldset>
          <div class="row fill">{props.children(setReport)}</div>
        </div>
      </div>
    </Screen>
  );
}
