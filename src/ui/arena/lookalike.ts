import builtIn from '../../data/monsters.json' with { type: 'json' };
import evolutions from '../../data/voyage/evolutions.json' with { type: 'json' };
import { isDrawn, spriteOf } from '../monsters/looks.tsx';

/** Picks a drawing for an Arena monster: that of the Duel monster or evolved form with its name, or else one of its type. */
export function lookalike({ name, type }: { name: string; type?: string }): string {
  const written = name.trim().toLowerCase();
  const base = Object.entries(evolutions.forms).find(([, form]) => form.name.toLowerCase() === written)?.[0];
  const id = base ? `${base}-evolved` : written;
  const kin = builtIn.monsters.filter((monster) => monster.type === type);
  if (isDrawn(id) || kin.length === 0) return spriteOf({ id });
  const sum = [...id].reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  return spriteOf(kin[sum % kin.length]);
}
