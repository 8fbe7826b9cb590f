import type { BaseState, RuleSet } from '@beetle/engine';
import { Beetle } from '../../art/Beetle.tsx';
import { creatureWords } from '../../i18n/creature.ts';
import { classes, type Placed } from '../../platform/classes.ts';
import { Gallery } from '../../play/wall/Gallery.tsx';
import { HeadCount } from '../../room/HeadCount.tsx';
import * as css from './Seats.module.css';

interface SeatsProps extends Placed {
  readonly state: BaseState;
  readonly rules: RuleSet;
  readonly layout: 'lobby' | 'poster';
}

/** Who has arrived, before a game. */
export const Seats = ({ state, rules, layout, class: placed }: SeatsProps) => (
  <section class={classes(css.seats, placed)}>
    <h2 aria-live="polite">
      <HeadCount state={state} />
    </h2>
    {state.seats.length > 0 ? (
      <Gallery
        layout={layout}
        state={state}
        rules={rules}
        exhibits={state.seats.map(({ id }) => ({ seat: id }))}
      />
    ) : (
      <div class={css.empty}>
        <Beetle class={css.beetle} rules={rules} parts={{}} seat={1} />
        <p class="hint">{creatureWords(rules).emptySeats}</p>
      </div>
    )}
  </section>
);
