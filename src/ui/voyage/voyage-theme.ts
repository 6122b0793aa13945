import type { ThemeName } from '../../scenes/audio/themes.ts';
import { currentLeg, legsPassed, seaAt, stopOf, type Voyage } from '../../series/voyage/state.ts';

/** The boss's theme lasts through all of a boss's battles. Elsewhere each sea has its own. */
export function themeOfVoyage(voyage: Voyage): ThemeName {
  const isFighting = voyage.step.kind !== 'over' && legsPassed(voyage) < voyage.route.length;
  return isFighting && stopOf(voyage).kind === 'boss' ? 'boss' : seaAt(voyage, currentLeg(voyage)).land;
}
