import type { Page } from '@playwright/test';

/** Runs in the page. Looks at every line of visible text in the page, or in its dialog if one is open. */
async function findFaults() {
  // What is skipped while off the screen has a placeholder's height. See it as one who scrolls would.
  const unskipped = new CSSStyleSheet();
  unskipped.replaceSync('* { content-visibility: visible !important }');
  document.adoptedStyleSheets = [unskipped];
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const root = document.querySelector('dialog[open]') ?? document.body;
  const chains = new Map([[null, []]]);
  /** An element and its ancestors, each with what matters here of its style. */
  function chainOf(element) {
    if (!chains.has(element)) {
      const { clipPath, fontSize, overflowX, overflowY, display, position, textOverflow } =
        getComputedStyle(element);
      const style = { clipPath, fontSize, overflowX, overflowY, display, position, textOverflow };
      // A modal dialog is in the top layer, where its ancestors cannot clip it.
      const parent = element.matches(':modal') ? document.body : element.parentElement;
      chains.set(element, [[element, style], ...chainOf(parent)]);
    }
    return chains.get(element);
  }
  const faults = new Set<string>();
  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const [text, element] = [node.nodeValue.trim().slice(0, 30), node.parentElement];
    if (!text) continue;
    const chain = chainOf(element);
    const isHidden =
      !element.checkVisibility({ visibilityProperty: true }) ||
      chain.some(([, { clipPath }]) => clipPath !== 'none');
    if (isHidden || element.closest('option, .banner')) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    const size = Number.parseFloat(chain[0][1].fontSize);
    // A line's box is taller than its ink.
    const boxes = [...range.getClientRects()].map(({ left, right, top, bottom }) => ({
      left,
      right,
      top: top + size * 0.3,
      bottom: bottom - size * 0.3,
    }));
    for (const box of boxes)
      if (isShown(box, chain, text)) lines.push({ box, text, node, layer: layerOf(chain) });
    if (size < 11.95 && lines.at(-1)?.node === node) faults.add(`${size} px: ${text}`);
  }

  /** Trims a line to what its ancestors let be seen. Only scrolling or an ellipsis may hide a part of it. */
  function isShown(box, chain, text) {
    for (const [element, style] of chain.slice(0, -2)) {
      if (style.overflowX === 'visible' || style.display === 'inline') continue;
      const frame = element.getBoundingClientRect();
      const before = { ...box };
      Object.assign(box, {
        left: Math.max(box.left, frame.left),
        right: Math.min(box.right, frame.right),
        top: Math.max(box.top, frame.top),
        bottom: Math.min(box.bottom, frame.bottom),
      });
      if (box.right - box.left < 1 || box.bottom - box.top < 1) return false;
      const isLost = (sides) => sides.some((side) => Math.abs(box[side] - before[side]) > 1.5);
      const [scrolls, saysSo] = [style.overflowY === 'auto', style.textOverflow === 'ellipsis'];
      const isTable = scrolls && element.querySelector('table');
      if (
        (isLost(['left', 'right']) && !saysSo && !isTable) ||
        (isLost(['top', 'bottom']) && !scrolls)
      )
        faults.add(`clipped: ${text}`);
    }
    if (box.left < -1 || box.right > innerWidth + 1) faults.add(`off screen: ${text}`);
    return true;
  }

  /** What sticks to the screen is meant to lie over what scrolls. */
  function layerOf(chain) {
    return chain.find(([, { position }]) => position === 'sticky' || position === 'fixed')?.[0];
  }

  const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
  for (const [index, a] of lines.entries()) {
    for (const b of lines.slice(index + 1)) {
      const meet =
        shared(a.box, b.box, 'left', 'right') > 2 && shared(a.box, b.box, 'top', 'bottom') > 2;
      if (meet && a.node !== b.node && a.layer === b.layer)
        faults.add(`overlap: ${a.text} | ${b.text}`);
    }
  }
  const spill = document.documentElement.scrollWidth - innerWidth;
  if (spill > 0) faults.add(`scrolls sideways by ${spill}`);
  return [...faults].slice(0, 6);
}

/** Text that is under 12 px, clipped, off the screen or on top of other text, once the page has settled. */
export const layoutFaultsOf = (page: Page): Promise<string[]> => page.evaluate(findFaults);
