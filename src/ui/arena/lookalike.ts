import builtIn from '../../data/monsters.json' with { type: 'json' };
import { isDrawn, spriteOf } from '../monsters/looks.tsx';

/** Picks a drawing for an Arena monster: that of the Duel monster with its name, or else one of its type. */
export function lookalike({ name, type }: { name: string; type?: string }): string {
  const id = name.trim().toLowerCase();
  const kin = builtIn.monsters.filter((monster) => monster.type === type);
  if (isDrawn(id) || kin.length === 0) return spriteOf({ id });
  const sum = [...id].reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  return spriteOf(kin[sum % kin.length]);
}
