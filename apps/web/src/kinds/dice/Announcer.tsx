import { sumOf, type Throw } from '@beetle/engine';
import { useEffect, useRef } from 'preact/hooks';
import { dice as words } from '../../i18n/compiled/dice.ts';
import type { Phrase } from '../../i18n/icu.ts';
import { cue } from '../../platform/sound/cues.ts';
import type { Cue } from '../../platform/sound/sounds.ts';
import { wordFaces } from './History.tsx';

/** Gives a cue, if there is one, whenever a value changes. What a page finds on arrival is no news. */
export function useCueOnChange(value: unknown, kind: Cue | false): void {
  const seen = useRef(value);
  useEffect(() => {
    if (value !== seen.current && kind) cue(kind);
    seen.current = value;
  }, [value]);
}

interface AnnouncerProps {
  readonly last: Throw | undefined;
  readonly name: Phrase;
}

/** Rattles at each new throw, and reads it to a screen reader. */
export function Announcer({ last, name }: AnnouncerProps) {
  useCueOnChange(last?.n, 'throw');
  const say: typeof words.say = name ? words.say : words.sayOwn;
  // Keyed, so that the same faces twice running are read twice.
  return (
    <div class="unseen" role="log" aria-live="polite">
      {last && <p key={last.n}>{say({ name, faces: wordFaces(last), sum: sumOf(last.faces) })}</p>}
    </div>
  );
}
