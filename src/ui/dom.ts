// Compiled JSX imports this module in place of solid-js/web (see vite.config.ts).
//
// A browser that translates the page replaces, merges and rewrites text nodes. Solid would go on updating the old ones,
// which are no longer shown, or throw on finding them gone. So an element gets its own children back just before Solid
// changes them, and the browser then translates it afresh.

import { createRenderEffect } from 'solid-js';
import { insert as insertInto, spread as spreadOver } from 'solid-js/web';

export * from 'solid-js/web';

/** Each element's children as Solid last left them, in order and with their text. */
const rendered = new WeakMap<Node, Map<ChildNode, string | null>>();

function remember(parent: Element): void {
  rendered.set(parent, new Map(Array.from(parent.childNodes, (node) => [node, node.nodeValue])));
}

/** Moves only the nodes that are out of place, since a moved element loses its focus and its scroll position. */
function restore(parent: Element): void {
  const own = rendered.get(parent);
  if (!own) return;
  for (const node of [...parent.childNodes]) if (!own.has(node)) node.remove();
  let next = parent.firstChild;
  for (const [node, text] of own) {
    if (node.nodeValue !== text) node.nodeValue = text;
    if (node === next) next = node.nextSibling;
    // An element that is elsewhere in the page was moved there by Solid.
    else if (!node.isConnected || node.parentNode === parent) parent.insertBefore(node, next);
  }
}

function flatten(content: unknown): unknown[] {
  if (typeof content === 'function') return flatten(content());
  if (Array.isArray(content)) return content.flatMap(flatten);
  return content === null || content === undefined || typeof content === 'boolean' ? [] : [content];
}

export function insert(parent: Element, content: unknown, marker?: Node | null): void {
  let shown: unknown[] | undefined;
  let nodes: ReturnType<typeof insertInto>;
  const show = (items: unknown[]): void => {
    if (items.length === shown?.length && items.every((item, index) => item === shown?.[index])) return;
    shown = items;
    restore(parent);
    // Given a list, Solid makes a new node for changed text. A translation that arrives late then has nothing to replace.
    nodes = insertInto(parent, items, marker, nodes as never);
    remember(parent);
  };
  // As in Solid, the effects are nested so that a change within a component does not create the component again.
  createRenderEffect(() => {
    const value = typeof content === 'function' ? content() : content;
    if (typeof value === 'function' || Array.isArray(value)) createRenderEffect(() => show(flatten(value)));
    else show(flatten(value));
  });
}

export function spread(element: Element, props: { children?: unknown }, isSvg?: boolean, hasChildren?: boolean): void {
  if (!hasChildren) insert(element, () => props.children);
  spreadOver(element, props, isSvg, true);
}
