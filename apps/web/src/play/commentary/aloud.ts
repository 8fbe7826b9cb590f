import { useEffect, useRef } from 'preact/hooks';
import { isReadingAloud, speaker } from '../../platform/speech.ts';

/** After a reconnect, only the end of what was missed is worth saying. */
const MOST_LINES = 3;

const textOf = (lines: readonly Element[]): string =>
  lines.map(({ textContent }) => textContent?.replace(/(\p{L})$/u, '$1.')).join(' ');

function readOut(lines: readonly Element[]): void {
  const own = lines.filter((line) => line.hasAttribute('data-own')).at(-1);
  const rest = lines.slice(own ? lines.indexOf(own) + 1 : 0).slice(-MOST_LINES);
  if (own) speaker.say({ text: textOf([own]), isOwn: true });
  if (rest.length > 0) speaker.say({ text: textOf(rest) });
}

/**
 * For a screen reader's log: with Read aloud on, the lines that are added to it are spoken. One with
 * `data-own` is heard out, whatever follows it.
 */
export function useAloud() {
  const log = useRef<HTMLDivElement>(null);
  const said = useRef(new WeakSet<Element>());
  useEffect(() => {
    const fresh = [...(log.current?.children ?? [])].filter((line) => !said.current.has(line));
    for (const line of fresh) said.current.add(line);
    if (fresh.length > 0 && isReadingAloud()) readOut(fresh);
  });
  return log;
}
