import { type Accessor, createEffect, createMemo, createSignal } from 'solid-js';
import { isLand, isOnBorder, type Spot } from '../../ecs/raid/grid.ts';
import type { StructureView } from '../../ecs/raid/view.ts';
import type { VillageScene } from '../../scenes/raid/village-scene.ts';
import { createBrief } from '../controls/brief.ts';
import type { Point } from '../controls/gestures.ts';
import { bindKeys } from '../keys/layers.ts';
import type { CardOrders } from './card-orders.ts';
import { isSpell, isTroop, troopsLeft } from './cards.ts';
import { createMap } from './map.tsx';
import { createMapCursor } from './map-cursor.ts';
import type { Hold } from './map-gestures.ts';
import { harmOf, standingAt } from './piece-words.ts';
import { CURSOR_KEYS, RAID_KEYS } from './raid-keys.ts';
import type { RaidSession } from './raid-session.ts';
import { villageContents } from './village-contents.ts';
import { buildingsStanding } from './words.ts';

/** A defence's reach stays in view for this long after the finger has lifted. */
const INSPECTION_MS = 5000;

export interface RaidMap {
  scene: VillageScene;
  element: HTMLElement;
  /** The defence whose reach is shown. */
  inspected: Accessor<StructureView | undefined>;
  /** Whether the keys have taken up the cursor. */
  hasCursor: Accessor<boolean>;
}

/** The map as one control. A finger taps and holds on it, and the keys do the same at a cursor while it has the focus. */
export function createRaidMap(session: RaidSession, orders: CardOrders): RaidMap {
  const { view, clock, speed } = session;
  const inspection = createBrief<StructureView>(INSPECTION_MS);
  const [hasFocus, setHasFocus] = createSignal(false);
  const [keepsRanges, setKeepsRanges] = createSignal(false);
  const isOn = (): boolean => !view().isOver;
  const isDefence = ({ kind }: StructureView): boolean => harmOf(view().figures, kind) !== undefined;
  const defenceAt = (spot: Spot): StructureView | undefined =>
    [standingAt(view(), spot)].find((each) => each && isDefence(each));

  function use(spot: Spot, building?: Spot): void {
    inspection.clear();
    if (isOn()) orders.useAt(spot, building);
  }

  function hold(spot: Spot, point: Point): Hold | undefined {
    const { outline } = view().figures;
    const hasTroop = isTroop(orders.chosen());
    // A tall defence is drawn over the shore behind it, where a troop's card still lands.
    const isOffshore = !isLand(outline, ...spot) || isOnBorder(outline, ...spot);
    const defence = hasTroop && isOffshore ? undefined : defenceAt(scene.buildingAt(point) ?? spot);
    inspection.clear();
    if (!defence) return hasTroop ? orders.keepLanding(spot) : undefined;
    inspection.keep(defence);
    return { end: () => inspection.show(defence) };
  }

  const tap = (spot: Spot, point: Point): void => use(spot, scene.buildingAt(point));
  const { scene, host } = createMap(() => 1 / speed(), { tap, hold }, view().monsters);
  const cursor = createMapCursor(view, (spot) => {
    inspection.clear();
    scene.reveal(spot);
  });
  // Troops land at the isle's edge. While a spell is being aimed, the view stays as it was.
  const needsWholeIsle = createMemo((did: boolean) => {
    const card = orders.chosen();
    return !isOn() || view().ticks === 0 || (isSpell(card) ? did : isTroop(card));
  }, false);
  createEffect(() => {
    const inspected = inspection.value();
    scene.show(
      villageContents(view(), {
        showsRanges: !inspected && isOn() && (clock() !== 'running' || keepsRanges()),
        showsBorder: view().rules === 'siege' && isOn() && isTroop(orders.chosen()),
        needsWholeIsle: needsWholeIsle(),
        errand: session.errand(),
        inspected: inspected && [inspected.row, inspected.column],
        cursor: hasFocus() && isOn() ? cursor.spot() : undefined,
      }),
    );
  });

  const element = (
    <div
      class="map"
      role="application"
      aria-label="Village map. The arrows move a cursor, and Enter uses the chosen card there."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move a cursor over it
      tabindex="0"
      onFocus={() => setHasFocus(true) && cursor.moveTo(cursor.spot())}
      onBlur={() => setHasFocus(false)}
      // A click must not take the arrows from the hero.
      onMouseDown={(event) => event.preventDefault()}
    >
      {host}
      <p class="visually-hidden" aria-live="polite">
        {cursor.words()}
      </p>
    </div>
  ) as HTMLElement;
  const withCursor = (act: (index: number) => unknown) => (index: number) => {
    element.focus();
    act(index);
  };

  function inspect(): void {
    if (!defenceAt(cursor.spot()) || inspection.value()) cursor.jump(buildingsStanding(view()).filter(isDefence), 1);
    const defence = defenceAt(cursor.spot());
    if (defence) inspection.show(defence);
  }

  function chooseNextTroop(): void {
    const card = orders.chosen();
    orders.choose(troopsLeft(view(), isTroop(card) ? card : undefined).at(0) ?? card);
  }

  bindKeys(CURSOR_KEYS, { moveCursor: cursor.move }, { when: isOn, within: () => element });
  bindKeys(
    RAID_KEYS,
    {
      cursor: () => (hasFocus() ? element.blur() : element.focus()),
      building: withCursor((index) => cursor.jump(buildingsStanding(view()), index === 0 ? 1 : -1)),
      nextTroop: withCursor(chooseNextTroop),
      inspect: withCursor(inspect),
      // The cursor is shown before it is used.
      useCard: () => (hasFocus() ? use(cursor.spot()) : element.focus()),
      ranges: () => setKeepsRanges(!keepsRanges()),
    },
    { when: isOn },
  );
  return { scene, element, inspected: inspection.value, hasCursor: hasFocus };
}
