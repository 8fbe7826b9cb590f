import { type SeatId, sumOf, type Throw } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { lookClass } from '../../art/look.ts';
import { WholeBeetle } from '../../art/WholeBeetle.tsx';
import { dice as words } from '../../i18n/compiled/dice.ts';
import type { Phrase } from '../../i18n/icu.ts';
import { classes } from '../../platform/classes.ts';
import { Felt } from './Felt.tsx';
import { Faces } from './History.tsx';
import type { Holds } from './holds.ts';
import * as css from './Tray.module.css';
import { SOLO_SEAT } from './throws.ts';

interface Dice {
  readonly count: number;
  readonly history: readonly Throw[];
  /** Indexes of the dice that the next throw will keep. */
  readonly held: readonly number[];
}

/** What stands over the dice: whose they are, in large, and a line under that. */
export interface Heading {
  readonly seat: SeatId;
  readonly deed: Phrase;
  readonly tally: Phrase;
}

interface TrayCardProps {
  readonly heading: Heading;
  /** Goes beside the heading. */
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

export const TrayCard = ({ heading: { seat, deed, tally }, aside, children }: TrayCardProps) => (
  <section class={classes('card', css.tray, lookClass(seat))}>
    <div class={css.head}>
      <WholeBeetle still seat={seat} />
      <div>
        <p class={classes('line', css.deed)}>{deed}</p>
        <p class={css.tally}>{tally}</p>
      </div>
      {aside}
    </div>
    {children}
  </section>
);

/** The heading of free throwing. `deed` says who made the last throw, as in "Ann threw". */
export const lastThrowIn = ({ count, history: [last] }: Dice, deed: Phrase): Heading => ({
  seat: last?.seat ?? SOLO_SEAT,
  deed: last ? deed : words.ready,
  tally: last ? words.tally({ number: last.n + 1, count }) : words.count({ count }),
});

interface TrayProps {
  readonly dice: Dice;
  readonly heading: Heading;
  /** The dice have been picked up since the last throw, as for a new turn. */
  readonly pickedUp?: boolean;
  readonly holds: Holds | undefined;
}

/** The last throw: its dice and their sum, with the one before it in small. */
export function Tray({ dice: { count, history, held }, heading, pickedUp, holds }: TrayProps) {
  const [last, before] = pickedUp ? [undefined, history[0]] : history;
  const holding = count > 1 ? holds : undefined;
  return (
    <TrayCard heading={heading} aside={last && <Sum last={last} />}>
      <Felt count={count} last={last} held={held} holds={holding} />
      <div class={css.foot}>
        <p aria-live={holding && 'polite'}>{last && hintFor(last, held, holding)}</p>
        <p class={css.before}>
          {before && words.before}
          {before && <Faces thrown={before} />}
        </p>
      </div>
    </TrayCard>
  );
}

const Sum = ({ last }: { readonly last: Throw }) => (
  <p class={css.sum} key={last.n}>
    <span>{words.sum}</span> <strong>{sumOf(last.faces)}</strong>
  </p>
);

/** While any dice are held, the two parts of the total. */
function hintFor({ faces }: Throw, held: readonly number[], holds: Holds | undefined): Phrase {
  if (holds?.refused) return words.lastFree;
  if (held.length === 0) return holds && words.holdHint;
  const kept = sumOf(faces.filter((_, index) => held.includes(index)));
  return (
    <span class={css.parts}>
      {words.parts({ thrown: <b>{sumOf(faces) - kept}</b>, held: <b>{kept}</b> })}
    </span>
  );
}
