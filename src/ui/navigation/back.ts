import { useNavigate } from '@solidjs/router';
import { onCleanup } from 'solid-js';
import { addStep, previousPath, undoStep } from './trail.ts';

/** For as long as the calling component lives, Back calls `undo` and does not leave the screen. */
export function createBackStep(undo: () => void): void {
  onCleanup(addStep(undo));
}

/** A step that is open for as long as this is rendered. */
export function BackStep(props: { onBack: () => void }): null {
  createBackStep(() => props.onBack());
  return null;
}

/** Leaves for the screen before this one. After a first visit by a link there is none, and `parent` stands in. */
export function useLeave(parent = '/'): () => void {
  const navigate = useNavigate();
  return () => navigate(previousPath() ?? parent, { replace: true });
}

/** Does for a Back button what the browser's own would do. */
export function useBack(parent?: string): () => void {
  const leave = useLeave(parent);
  return () => undoStep() || leave();
}
