import { awards as words } from '../../../i18n/compiled/awards.ts';
import { classes } from '../../../platform/classes.ts';
import { useRoom } from '../../../room/session.ts';
import { useHoldOff } from '../../../ui/hold-off.ts';
import { type Slide, slideAfter, slideBefore, slideOf } from '../awards.ts';
import * as layoutCss from '../layout.module.css';
import type { DriveProps } from '../props.ts';
import { SlideName } from '../SlideName.tsx';
import { Turnout } from '../Voting.tsx';
import * as css from './Desk.module.css';
import { MenuButton } from './panels.tsx';

/** The organiser's hand on the projector's prize-giving. */
export function Ceremony({ state }: DriveProps) {
  const room = useRoom();
  const { held, once } = useHoldOff();
  const [now, next] = [slideOf(state), slideAfter(state)];
  const show = (slide: Slide) => () =>
    once(() => room.canSend('show-award') && room.act({ type: 'show-award', ...slide }));
  return (
    <section class={classes('card', css.deskPanel)}>
      <h2>{words.ceremony}</h2>
      <p role="status">
        {now.award === 'none' ? words.waiting : words.showing({ award: <SlideName {...now} /> })}
      </p>
      <Turnout state={state} />
      <button
        type="button"
        class={next ? 'button primary' : 'button'}
        aria-disabled={held}
        onClick={show(next ?? { award: 'none' })}
      >
        <span>{next ? words.next({ award: <SlideName {...next} /> }) : words.again}</span>
      </button>
      {next && (
        <div class={layoutCss.buttons}>
          <button
            type="button"
            class="button quiet"
            aria-disabled={held}
            onClick={show(slideBefore(state))}
          >
            {words.back}
          </button>
          <button
            type="button"
            class="button quiet"
            aria-disabled={held}
            onClick={show({ award: 'all' })}
          >
            {words.showAll}
          </button>
        </div>
      )}
      <MenuButton place="awards" label={words.own.heading} />
    </section>
  );
}
