import type { Tool } from './building.ts';

interface ToolEntry {
  key: string;
  lesson: string;
  /** One finger draws with it, and does not pan. */
  draws?: boolean;
}

/** In the palette's order. */
export const TOOLS: Record<Tool, ToolEntry> = {
  'town-hall': { key: '1', lesson: 'Town hall: there is only one, so placing it moves it.' },
  hut: { key: '2', lesson: 'Hut: a decoy, and one more to raze.' },
  wall: { key: '3', lesson: 'Wall: drag to draw a line.', draws: true },
  cannon: { key: '4', lesson: 'Cannon: hits one walker.' },
  tower: { key: '5', lesson: 'Wizard tower: hits a crowd, on the ground or in the air.' },
  mortar: { key: '6', lesson: 'Mortar: reaches far, but not what is close.' },
  trap: { key: '7', lesson: 'Trap: hidden until a walker comes near.' },
  harpoon: { key: 'H', lesson: 'Harpoon: hits hard, but only what flies.' },
  ballista: { key: 'B', lesson: 'Ballista: hits one walker, from very far.' },
  barrel: { key: 'X', lesson: 'Barrel: when it breaks, it blows up raiders and buildings alike.' },
  vault: { key: 'V', lesson: 'Vault: slow to break, and it can be the village’s aim.' },
  cage: { key: 'C', lesson: 'Cage: as strong as a vault, and it too can be the aim.' },
  pool: { key: 'P', lesson: 'Pool: only flyers cross it. Drag to dig a moat.', draws: true },
  erase: { key: '8', lesson: 'Erase: tap or drag over what should go.', draws: true },
  pan: { key: '9', lesson: 'Pan: drag the map. Two fingers always do.' },
};

export const TOOL_ORDER = Object.keys(TOOLS) as Tool[];
