/**
 * Runs in the page, and lists the words that are broken over two lines, cut off, or spilling out of their button.
 * A word longer than any of the game's own is a name or a link. It may break, and may be cut if a good part shows.
 */
export function wordFaults() {
  const LONGEST_WORD = 14;
  const faults = new Set();

  /** The boxes that the element's text must stay within, along each axis, up to the nearest one that scrolls. */
  const limitsOf = (element) => {
    const limits = [];
    const scrolls = { x: false, y: false };
    for (let box = element; box; box = box.matches('dialog') ? null : box.parentElement) {
      const style = getComputedStyle(box);
      // Text for screen readers is hidden on purpose, and a clamped description is given in full elsewhere.
      if (style.clipPath !== 'none' || style.webkitLineClamp !== 'none') return null;
      for (const [axis, overflow] of Object.entries({ x: style.overflowX, y: style.overflowY })) {
        scrolls[axis] ||= overflow === 'auto';
        const holds = overflow === 'hidden' || box.matches('.button');
        if (holds && !scrolls[axis]) limits.push({ axis, box: box.getBoundingClientRect() });
      }
    }
    return limits;
  };
  // A line's box is higher than its letters, so only its middle half has to show. A badge may sit on a button's edge.
  const isWithin = ({ left, right, top, bottom, height }, { axis, box }) =>
    axis === 'x'
      ? left > box.left - 3 && right < box.right + 3
      : top + height / 2 > box.top - 1 && bottom - height / 3 < box.bottom;

  const root = document.querySelector('dialog[open]') ?? document.body;
  for (const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
    const { currentNode: node } = walker;
    const element = node.parentElement;
    const limits = element.checkVisibility({ visibilityProperty: true }) && limitsOf(element);
    if (!limits || element.closest('svg, textarea')) continue;
    const isEndOfName = node.data.startsWith('’') && node.previousSibling?.textContent.length > LONGEST_WORD;
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{N}’!%]+/gu)) {
      if (isEndOfName && index === 0) continue;
      const range = document.createRange();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
      const isCut = lines.some((line) => limits.some((limit) => !isWithin(line, limit)));
      if (word.length > LONGEST_WORD) {
        const room = element.getBoundingClientRect().width / Number.parseFloat(getComputedStyle(element).fontSize);
        if (room < 3) faults.add(`${word} has no room`);
      } else if (lines.some(({ top, height }) => top > lines[0].top + height / 2)) faults.add(`${word} is broken`);
      else if (isCut) faults.add(`${word} is cut off`);
    }
  }
  return [...faults];
}
