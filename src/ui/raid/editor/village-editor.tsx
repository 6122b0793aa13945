import './editor.css';
import { createEffect, createMemo, createSignal, type JSX, on, Show } from 'solid-js';
import { isLand, isOnMap, type Spot } from '../../../ecs/raid/grid.ts';
import { siegeFigures } from '../../../ecs/raid/options.ts';
import { costOf, kindName, rulesOf, structureAt, type Village, withOwnRules } from '../../../ecs/raid/village.ts';
import { accept, type Result } from '../../../ecs/result.ts';
import { playSound } from '../../../scenes/sound.ts';
import { takeFocus } from '../../controls/focus.ts';
import type { Point } from '../../controls/gestures.ts';
import { Icon, IconButton } from '../../controls/icon.tsx';
import { arrowCounterClockwiseIcon, coinsIcon, gearIcon } from '../../controls/icons.ts';
import { Report } from '../../controls/report.tsx';
import { Screen } from '../../controls/screen.tsx';
import { DIRECTIONS } from '../../keys/key-map.ts';
import { bindKeys } from '../../keys/layers.ts';
import { GuideButton } from '../../match/guide.tsx';
import { createMap } from '../map.tsx';
import { cellsBetween, plotFor, type Tool, withTool } from './building.ts';
import { EDITOR_GUIDE } from './editor-guide.tsx';
import { EDITOR_KEYS } from './editor-keys.ts';
import { IsleDialog } from './isle-dialog.tsx';
import { middleOf } from './isle-size.ts';
import { Palette } from './palette.tsx';
import { TOOL_ORDER, TOOLS } from './tools.ts';

interface VillageEditorProps {
  village: Village;
  onChange: (village: Village) => void;
  /** For an editor that has no address of its own. */
  onBack?: () => void;
  /** Where its walls gave way in a raid. */
  breaches?: Spot[];
  /** How the last of the buttons' jobs went. It shows until the next use of a tool. */
  report?: Result<string>;
  /** Buttons for the isle's dialog. */
  more?: (close: () => void) => JSX.Element;
  /** The buttons that finish the job. */
  children: JSX.Element;
}

export function VillageEditor(props: VillageEditorProps): JSX.Element {
  const rules = createMemo(() => rulesOf(props.village));
  const figures = createMemo(() => siegeFigures(props.village));
  const [tool, setTool] = createSignal<Tool>('wall');
  const [cursor, setCursor] = createSignal<Spot>([0, 0]);
  const [report, setReport] = createSignal<Result<string>>(accept(TOOLS.wall.lesson));
  const [isSettingIsle, setSettingIsle] = createSignal(false);
  const past: Village[] = [];
  const isOnIsle = (spot: Spot): boolean => isLand(rules().outline, ...spot);
  const choose = (chosen: Tool): unknown => setReport(accept(TOOLS[setTool(chosen)].lesson));
  const remember = (): unknown => past.at(-1) === props.village || past.push(props.village);
  createEffect(() => props.report && setReport(props.report));

  /** A whole stroke is undone at once, so only its first cells remember what was there. */
  const use = (spots: Spot[], used = tool(), isFirst = true): void => {
    let { structures } = props.village;
    for (const spot of spots.filter(isOnIsle)) {
      const result = withTool(structures, used, spot, rules());
      if (result.ok) structures = result.value;
      setReport(result.ok ? accept(TOOLS[used].lesson) : result);
    }
    if (isFirst) remember();
    if (structures === props.village.structures) return;
    playSound('tap');
    props.onChange(withOwnRules({ ...props.village, structures }));
  };
  const changeIsle = (changed: Village): void => {
    if (changed.name === props.village.name) remember();
    props.onChange(withOwnRules(changed));
  };
  const undo = (): void => {
    const earlier = past.pop();
    if (earlier === props.village) undo();
    else if (earlier) props.onChange({ ...earlier, name: props.village.name });
  };
  const erasedAt = (point: Point): Spot | undefined => (tool() === 'erase' ? scene.buildingAt(point) : undefined);
  const { scene, elements } = createMap(() => 1, {
    tap: (spot, point) => use([setCursor(erasedAt(point) ?? spot)]),
    // A second tap would erase whatever the first uncovered.
    repeats: () => tool() !== 'erase',
    draws: () => Boolean(TOOLS[tool()].draws),
    draw: (from, to, isFirst, point) => use([...cellsBetween(from, to), erasedAt(point) ?? to], tool(), isFirst),
    hover: (spot) => isOnIsle(spot) && String(spot) !== String(cursor()) && setCursor(spot),
  });
  const outline = createMemo(() => String(rules().outline));
  createEffect(
    on(outline, () => {
      const [row, column] = middleOf(rules());
      setCursor([row >> 1, column]);
      scene.framing = 'isle';
    }),
  );
  createEffect(() =>
    scene.show({
      figures: figures(),
      land: props.village.land,
      structures: props.village.structures.map((each) => ({ ...each, health: figures().structures[each.kind].health })),
      units: [],
      markers: [plotFor(tool(), cursor(), rules())],
      breaches: props.breaches,
      showsRanges: true,
    }),
  );

  /** Moves the cursor as an arrow points, and returns the cells that it left and reached. */
  const moveCursor = (arrow: number): Spot[] => {
    const from = cursor();
    const to: Spot = [from[0] + DIRECTIONS[arrow][0], from[1] + DIRECTIONS[arrow][1]];
    if (isOnMap(...to)) setCursor(to);
    scene.reveal(cursor());
    return [from, cursor()];
  };
  bindKeys(EDITOR_KEYS, { tool: (index) => choose(TOOL_ORDER[index]), undo, isle: () => setSettingIsle(true) });
  bindKeys(
    EDITOR_KEYS,
    {
      moveCursor,
      draw: (arrow) => use(moveCursor(arrow)),
      use: () => use([cursor()]),
      erase: () => use([cursor()], 'erase'),
    },
    { within: () => document.querySelector('.village-editor .map') },
  );
  const underCursor = (): string =>
    structureAt(props.village.structures, cursor(), rules())?.kind ?? (isOnIsle(cursor()) ? 'empty' : 'sea');

  return (
    <Screen
      title={props.village.name}
      parent="/raid/villages"
      onBack={props.onBack}
      leavesFocus
      tools={
        <>
          <IconButton svg={arrowCounterClockwiseIcon} label="Undo" repeats onClick={undo} />
          <IconButton svg={gearIcon} label="More" onClick={() => setSettingIsle(true)} />
          <GuideButton guide={EDITOR_GUIDE} />
        </>
      }
    >
      <div class="village-editor">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move a cursor over it */}
        <div class="map" role="application" aria-label="Village map" tabindex="0" ref={takeFocus}>
          {elements}
          <p class="gold">
            <Icon svg={coinsIcon} /> {rules().budget - costOf(props.village.structures, rules())}
            <span class="visually-hidden"> gold left</span>
          </p>
          <p class="visually-hidden" aria-live="polite">
            Row {cursor()[0]}, column {cursor()[1]}: {kindName(underCursor())}
          </p>
        </div>
        <div class="editor-tools">
          <Report of={report()} />
          <Palette tool={tool()} rules={rules()} onChoose={choose} />
          <div class="row fill">{props.children}</div>
        </div>
      </div>
      <Show when={isSettingIsle()}>
        <IsleDialog village={props.village} onChange={changeIsle} onClose={() => setSettingIsle(false)}>
          {props.more?.(() => setSettingIsle(false))}
        </IsleDialog>
      </Show>
    </Screen>
  );
}
