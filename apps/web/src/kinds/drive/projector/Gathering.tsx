import { nextSeating, rulesOf, type SeatId } from '@beetle/engine';
import { lookClass } from '../../../art/look.ts';
import { projector as words } from '../../../i18n/compiled/projector.ts';
import { classes } from '../../../platform/classes.ts';
import { Portrait } from '../../../play/result/Portrait.tsx';
import { RulesCard } from '../../../play/rules/Rules.tsx';
import { gameWords } from '../../../room/creature-words.ts';
import { HeadCount } from '../../../room/HeadCount.tsx';
import { Name } from '../../../room/Name.tsx';
import type { DriveProps } from '../props.ts';
import * as css from './Gathering.module.css';
import * as hallCss from './hall.module.css';
import { PagedList } from './PagedList.tsx';
import { TableCard } from './TableCard.tsx';
import { WayIn } from './WayIn.tsx';

/** The lobby: how to join, how to play, and who sits where. */
export function Gathering({ state }: DriveProps) {
  const newest = Math.max(0, ...state.seats.map(({ id }) => id));
  const drawAs = (kind: 'beetles' | 'names') => (seats: readonly SeatId[], index: number) => (
    <TableCard key={index} number={index + 1} kind={kind}>
      {seats.map((seat) => (
        <li key={seat} class={classes(css.guest, lookClass(seat))}>
          {kind === 'beetles' && <Portrait state={state} seat={seat} />}
          <Name state={state} seat={seat} />
        </li>
      ))}
    </TableCard>
  );
  return (
    <main class={classes(hallCss.hall, css.gathering)}>
      <WayIn state={state} />
      <div class={classes(hallCss.bar, newest > 0 && lookClass(newest))}>
        <h1>
          <HeadCount state={state} />
        </h1>
        {newest > 0 && (
          <div key={newest} class={css.hello}>
            <Portrait state={state} seat={newest} />
            <p class="line">{words.hello({ name: <Name state={state} seat={newest} /> })}</p>
          </div>
        )}
      </div>
      {newest === 0 ? (
        <p class={classes('aside', hallCss.tables)}>{gameWords(state).emptySeats}</p>
      ) : (
        <PagedList
          class={hallCss.tables}
          title={words.findTable}
          items={nextSeating(state)}
          layouts={[
            { width: 20, height: 11, draw: drawAs('beetles') },
            { width: 15, height: 5.5, draw: drawAs('names') },
          ]}
        />
      )}
      <RulesCard class={css.rulesCard} rules={rulesOf(state.settings)} />
    </main>
  );
}
