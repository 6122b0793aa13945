import { createEffect, createSignal, For, type JSX, Show } from 'solid-js';
import { isOnMap, type Spot } from '../../ecs/raid/grid.ts';
import { STRUCTURE_KINDS } from '../../ecs/raid/kinds.ts';
import { siegeFigures } from '../../ecs/raid/options.ts';
import { costOf, kindName, rulesOf, type Structure, type Village, withOwnRules } from '../../ecs/raid/village.ts';
import { accept, type Result } from '../../ecs/result.ts';
import { raidSprite } from '../../scenes/raid/sprites.ts';
import { playSound } from '../../scenes/sound.ts';
import { takeFocus } from '../controls/focus.ts';
import type { Point } from '../controls/gestures.ts';
import { Icon, IconButton } from '../controls/icon.tsx';
import { arrowCounterClockwiseIcon, coinsIcon, eraserIcon, handIcon } from '../controls/icons.ts';
import { Report } from '../controls/report.tsx';
import { Screen } from '../controls/screen.tsx';
import { capitalised } from '../controls/words.ts';
import { DIRECTIONS } from '../keys/key-map.ts';
import { bindKeys } from '../keys/layers.ts';
import { type Guide, GuideButton } from '../match/guide.tsx';
import { cellsBetween, plotFor, structureAt, type Tool, withTool } from './building.ts';
import { createMap } from './map.tsx';
import { EDITOR_KEYS } from './raid-keys.ts';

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
  harpoon: 'Harpoon: hits hard, but only what flies.',
  ballista: 'Ballista: hits one walker, from very far.',
  barrel: 'Barrel: blows up all that is near, friend or foe.',
  vault: 'Vault: slow to break.',
  pool: 'Pool: nobody can walk across it.',
};
const TOOLS = Object.keys(LESSONS) as Tool[];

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
  keys: EDITOR_KEYS,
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
  const figures = siegeFigures({ ...props.village, format: 2 });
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

  /** Moves the cursor as an arrow points, and returns the cells that it left and reached. */
  const moveCursor = (arrow: number): Spot[] => {
    const from = cursor();
    const to: Spot = [from[0] + DIRECTIONS[arrow][0], from[1] + DIRECTIONS[arrow][1]];
    if (isOnMap(...to)) setCursor(to);
    scene.reveal(cursor());
    return [from, cursor()];
  };
  bindKeys(EDITOR_KEYS, { tool: (index) => choose(TOOLS[index]), undo });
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
        <div class="map" role="application" aria-label="Village map" tabindex="0" ref={takeFocus}>
          {elements}
          <p class="visually-hidden" aria-live="polite">
            Row {cursor()[0]}, column {cursor()[1]}:{' '}
            {kindName(structureAt(structures(), cursor(), rules)?.kind ?? 'empty')}
          </p>
        </div>
        <div class="editor-tools">
          <Report of={report()} />
          <fieldset class="palette" aria-label="Tools">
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
