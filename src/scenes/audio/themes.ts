import { ash } from './themes/ash.ts';
import { beach } from './themes/beach.ts';
import { boss } from './themes/boss.ts';
import { home } from './themes/home.ts';
import { marsh } from './themes/marsh.ts';

/** A sea's theme has the name of its land. */
export const THEMES = { home, beach, marsh, ash, boss };

export type ThemeName = keyof typeof THEMES;
