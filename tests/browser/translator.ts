/**
 * Imitates a browser that translates the page, and goes on translating what is added to it. Its language is English in
 * capitals. As with a real service, each answer comes a moment after the text was read.
 *
 * - Chrome marks the root, joins neighbouring text nodes, and replaces them with two nested `font` elements.
 * - Firefox writes into the text nodes that are there, and puts a whole sentence into the first of them.
 */
function translatePage(browser) {
  const translated = new WeakMap();
  const inFont = (content) => {
    const font = document.createElement('font');
    font.style.verticalAlign = 'inherit';
    font.append(content);
    return font;
  };
  const write = ([first, ...rest], words) => {
    if (browser === 'Chrome') first.replaceWith(inFont(inFont(words)));
    else {
      first.data = words;
      translated.set(first, words);
    }
    for (const node of rest) node.remove();
  };
  const read = () => {
    const sentences = [];
    for (const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
      const node = walker.currentNode;
      if (translated.get(node) === node.data || node.parentElement.closest('font, svg, noscript, [translate=no]'))
        continue;
      if (sentences.at(-1)?.at(-1) === node.previousSibling) sentences.at(-1).push(node);
      else sentences.push([node]);
    }
    for (const nodes of sentences) {
      const words = nodes.map(({ data }) => data).join('');
      if (!words.trim()) continue;
      for (const node of nodes) translated.set(node, node.data);
      setTimeout(() => {
        if (nodes.every(({ isConnected }) => isConnected)) return write(nodes, words.toUpperCase());
        // The sentence changed meanwhile, so what is left of it is asked for again.
        for (const node of nodes) translated.delete(node);
        read();
      }, 10);
    }
  };
  if (browser === 'Chrome') document.documentElement.classList.add('translated-ltr');
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) for (const node of addedNodes) translated.delete(node);
    read();
  }).observe(document.body, { childList: true, characterData: true, subtree: true });
  read();
}

export const translate = (page, browser) => page.evaluate(translatePage, browser);
