import type { Voyage } from '../../series/voyage/state.ts';
import type { VoyageAction } from '../../series/voyage/voyage.ts';
import type { SavedVoyage } from '../../storage/voyages.ts';

/** One step of a voyage, as its screens are handed it. Each step gets a new one. */
export interface StepProps {
  saved: SavedVoyage;
  voyage: Voyage;
  /** Only the first call counts, so a double press cannot take two steps. */
  act(action: VoyageAction, whileSaving?: Promise<unknown>): void;
}
