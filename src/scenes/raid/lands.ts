import type { Land } from '../../ecs/raid/figures.ts';

/** A lit colour and its shade. */
type Shades = [string, string];

/** The colours and scenery of one land. The ground stays light, since sprites are outlined in ink. */
export interface LandLook {
  /** From the open sea to the shore. */
  sea: [string, string, string];
  foam: string;
  sand: Shades;
  ground: Shades;
  /** Lighter and darker patches of the ground. */
  patches: Shades;
  path: Shades;
  /** Blades of grass, or glowing cracks. */
  tuft: { shape: string; colour: string; glow?: string };
  /** Flowers, or embers. */
  specks: string[];
  pool: { bank: string; liquid: Shades; glint: string };
  wall: { top: string; cap: string; side: Shades };
  /** Sprites, each with its width in cells. */
  trees: [string, number][];
  plants: [string, number][];
  offshore: [string, number][];
}

const GRASS_BLADES = 'M-.16 0L-.22-.16M0 0V-.26M.16 0L.24-.18';

export const LAND_LOOKS: Record<Land, LandLook> = {
  beach: {
    sea: ['#2A8FDC', '#3FB0EC', '#74D9EE'],
    foam: '#FFFFFF',
    sand: ['#FBE8B0', '#DDB877'],
    ground: ['#9BD662', '#5FA845'],
    patches: ['#ADDF72', '#8CCD5A'],
    path: ['#EAD9A0', '#BFCB76'],
    tuft: { shape: GRASS_BLADES, colour: '#68B348' },
    specks: ['#FFFFFF', '#FFE266', '#FFB3CF'],
    pool: { bank: '#F3DFA6', liquid: ['#55C4F2', '#2A8FDC'], glint: '#E3F8FF' },
    wall: { top: '#D9D5E6', cap: '#F4F1FA', side: ['#9B95B5', '#756F93'] },
    trees: [
      ['palm', 3],
      ['palm', 2.5],
    ],
    plants: [
      ['shell', 0.9],
      ['boulder', 1.2],
    ],
    offshore: [['boulder', 1.7]],
  },
  marsh: {
    sea: ['#23707A', '#348C84', '#5FB094'],
    foam: '#D9F2CE',
    sand: ['#CDC088', '#857548'],
    ground: ['#7FB567', '#487F4C'],
    patches: ['#93C170', '#6BA662'],
    path: ['#CDBF88', '#9DB26C'],
    tuft: { shape: GRASS_BLADES, colour: '#4B8A50' },
    specks: ['#D9C2FF', '#F4F7C0'],
    pool: { bank: '#9C8D5A', liquid: ['#3E9DB0', '#1F6680'], glint: '#C5EFD9' },
    wall: { top: '#DDA867', cap: '#F2CD92', side: ['#A8693A', '#7C4A2A'] },
    trees: [
      ['willow', 3],
      ['willow', 2.4],
      ['reeds', 1.7],
    ],
    plants: [
      ['toadstools', 1.1],
      ['reeds', 1.3],
    ],
    offshore: [
      ['reeds', 1.9],
      ['reeds', 1.4],
    ],
  },
  ash: {
    sea: ['#3A3580', '#55489C', '#8A62B0'],
    foam: '#FFD9C2',
    sand: ['#9C8697', '#54425F'],
    ground: ['#D3BFB8', '#7A627A'],
    patches: ['#E0CEC2', '#C2ABAC'],
    path: ['#F3E0C4', '#C4A79B'],
    tuft: { shape: 'M-.4 0L-.15-.1L.05.06L.36-.08M.05.06L.1.24', colour: '#E8602C', glow: '#FF9A3D50' },
    specks: ['#FF7A3D', '#FFC14D', '#7C6A7E'],
    pool: { bank: '#54425A', liquid: ['#FF8A2E', '#D9382B'], glint: '#FFE680' },
    wall: { top: '#8D8BB8', cap: '#B9B7DE', side: ['#5D5888', '#443F6B'] },
    trees: [
      ['dead-tree', 2.6],
      ['vent', 2.1],
      ['crystals', 1.6],
    ],
    plants: [
      ['crystals', 1],
      ['dead-tree', 1.3],
    ],
    offshore: [
      ['vent', 2.2],
      ['crystals', 1.5],
    ],
  },
};
