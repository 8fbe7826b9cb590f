import { fullSizeOf, type Parts, type RuleSet, sizeOf } from '@beetle/engine';
import { beetle } from '../../i18n/compiled/beetle.ts';
import { lobby } from '../../i18n/compiled/lobby.ts';
import type { Placed } from '../../platform/classes.ts';
import { classes } from '../../platform/classes.ts';
import { memo } from '../../platform/memo.tsx';
import * as css from './Score.module.css';

interface ScoreProps extends Placed {
  readonly rules: RuleSet;
  readonly parts: Parts;
  readonly place?: number | null | undefined;
}

/** How much of a beetle is drawn, as a bar. A finished one shows its place instead. */
export const Score = memo(({ rules, parts, place, class: placed }: ScoreProps) => {
  if (place) return <strong class="medal">{lobby.place({ place })}</strong>;
  const [size, full] = [sizeOf(parts), fullSizeOf(rules)];
  return (
    <span
      class={classes(css.score, placed)}
      role="img"
      aria-label={beetle.progress({ size, full })}
    >
      <span class={css.bar} style={{ '--done': size / full }} />
      <span class={css.text}>{beetle.score({ size, full })}</span>
    </span>
  );
});
