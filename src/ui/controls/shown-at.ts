/** When each node was put on the screen, or uncovered by a dialog. */
const appearances = new WeakMap<Node, number>();
/** When each control was last reworded or enabled, and when each list last shifted. */
const changes = new WeakMap<Node, number>();

function latestAround(times: WeakMap<Node, number>, node: Node | null): number {
  return node ? Math.max(times.get(node) ?? 0, latestAround(times, node.parentNode)) : 0;
}

/** Times are on the clock of `event.timeStamp`. */
export function appearedAt(control: Element): number {
  return latestAround(appearances, control);
}

/** Since when the control has stood where it is, and meant what it does. */
export function unchangedSince(control: Element): number {
  return Math.max(appearedAt(control), latestAround(changes, control));
}

function note(times: WeakMap<Node, number>, node: Node): void {
  const stamp = (): unknown => times.set(node, performance.now());
  stamp();
  // On a slow device, the frame that shows a change comes long after it.
  requestAnimationFrame(stamp);
}

/** Reports a change of meaning that the document does not show, such as rows whose contents have moved up. */
export function noteChange(node: Node): void {
  note(changes, node);
}

function noteMutation({ type, target, addedNodes, removedNodes }: MutationRecord): void {
  const element = target instanceof Element ? target : target.parentElement;
  const changed = type === 'attributes' ? element : element?.closest('button, a, ul, ol');
  if (changed) noteChange(changed);
  for (const node of addedNodes) if (node instanceof Element) note(appearances, node);
  for (const node of removedNodes) if (node instanceof HTMLDialogElement) note(appearances, document.body);
}

export function watchScreenChanges(): void {
  new MutationObserver((mutations) => mutations.forEach(noteMutation)).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['aria-disabled'],
  });
}
