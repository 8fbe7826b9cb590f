import type { Reaction } from '@beetle/protocol';
import { MOTIFS, oval } from '../../art/shapes.ts';
import { memo } from '../../platform/memo.tsx';
import * as css from './Face.module.css';

type Feeling = Exclude<Reaction['reaction'], 'shout'>;

const HAPPY_EYES = 'M-12-4Q-8-11-4-4M4-4Q8-11 12-4';
const DOTS = oval(-8, -5, 2.2, 3) + oval(8, -5, 2.2, 3);

/** Each is the lines of a face, and what is filled in on it. */
const FACES: Readonly<Record<Exclude<Feeling, 'love' | 'cheer'>, readonly [string, string]>> = {
  laugh: [HAPPY_EYES, 'M-12 3H12C11 19-11 19-12 3z'],
  gasp: ['M-13-12Q-9-16-5-13M5-13Q9-16 13-12', DOTS + oval(0, 9, 4.5, 6)],
  groan: ['M-13-9-5-5-13-1M13-9 5-5 13-1M-9 13Q0 3 9 13', ''],
  hope: ['M-13-5Q-9 0-4-5M4-5Q9 0 13-5M-9 9q3-3 6 0t6 0 6 0', ''],
};

/** A reaction as a picture, which is the same on every device as an emoji would not be. */
export const Face = memo(({ feeling }: { readonly feeling: Feeling }) => {
  const [lines, fills] = feeling === 'love' || feeling === 'cheer' ? [] : FACES[feeling];
  return (
    <svg class={css.face} viewBox="-24 -24 48 48" aria-hidden="true">
      {feeling === 'love' && (
        <path class={css.heart} d={MOTIFS.heart} transform="translate(0 -2) scale(2.7)" />
      )}
      {feeling === 'cheer' && (
        <path class={css.skin} d={MOTIFS.star} transform="translate(0 1) scale(2.5)" />
      )}
      {lines && <path class={feeling === 'groan' ? css.blue : css.skin} d={oval(0, 0, 21.5)} />}
      {feeling === 'cheer' && <path d="M-6-1Q-4-4-2-1M2-1Q4-4 6-1M-5 4Q0 10 5 4" />}
      {lines && <path d={lines} />}
      {fills && <path class={css.dark} d={fills} />}
    </svg>
  );
});
