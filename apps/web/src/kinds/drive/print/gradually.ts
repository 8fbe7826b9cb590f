import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useBeforePrint } from '../../../platform/printing.ts';

/** How many pages come and go in a frame: few enough that a slow laptop still answers a tap. */
const [ADDED, REMOVED] = [2, 20];

/** Those of `pages` whose keys are among `others`, and the rest. */
function split(pages: readonly VNode[], others: readonly VNode[]): [VNode[], VNode[]] {
  const keys = new Set(others.map(({ key }) => key));
  return [pages.filter(({ key }) => keys.has(key)), pages.filter(({ key }) => !keys.has(key))];
}

/** Brings what is drawn into line with `wanted`, by key, a few pages at a time. */
export function useGradually(wanted: readonly VNode[]) {
  const [drawn, setDrawn] = useState<readonly VNode[]>([]);
  const [ready, waiting] = split(wanted, drawn);
  const leaving = split(drawn, wanted)[1].slice(REMOVED);
  const pages = [...ready, ...leaving];
  useEffect(() => {
    if (waiting.length === 0 && pages.length === drawn.length) return;
    // Unless printing has drawn them all since.
    setDrawn((now) => (now === drawn ? [...pages, ...waiting.slice(0, ADDED)] : now));
  }, [wanted, drawn]);
  useBeforePrint(() => setDrawn(wanted), [wanted]);
  return { pages, done: ready.length, preparing: waiting.length + leaving.length > 0 };
}
