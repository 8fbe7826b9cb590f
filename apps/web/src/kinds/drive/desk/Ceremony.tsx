import type { Award } from '@beetle/engine';
import { awards as words } from '../../../i18n/compiled/awards.ts';
import { classes } from '../../../platform/classes.ts';
import { useRoom } from '../../../room/session.ts';
import { useHoldOff } from '../../../ui/hold-off.ts';
import { awardAfter, awardBefore } from '../awards.ts';
import * as layoutCss from '../layout.module.css';
import type { DriveProps } from '../props.ts';
import { Turnout } from '../Voting.tsx';
import * as css from './Desk.module.css';

/** The organiser's hand on the projector's prize-giving. */
export function Ceremony({ state }: DriveProps) {
  const room = useRoom();
  const { once } = useHoldOff();
  const next = awardAfter(state, state.award);
  const show = (award: Award | 'none') => () =>
    once(() => room.canSend('show-award') && room.act({ type: 'show-award', award }));
  return (
    <section class={classes('card', css.deskPanel)}>
      <h2>{words.ceremony}</h2>
      <p role="status">
        {state.award === 'none'
          ? words.waiting
          : words.showing({ award: words.names[state.award] })}
      </p>
      <Turnout state={state} />
      <button
        type="button"
        class={next ? 'button primary' : 'button'}
        onClick={show(next ?? 'none')}
      >
        {next ? words.next({ award: words.names[next] }) : words.again}
      </button>
      {next && (
        <div class={layoutCss.buttons}>
          <button
            type="button"
            class="button quiet"
            onClick={show(awardBefore(state, state.award))}
          >
            {words.back}
          </button>
          <button type="button" class="button quiet" onClick={show('all')}>
            {words.showAll}
          </button>
        </div>
      )}
    </section>
  );
}
