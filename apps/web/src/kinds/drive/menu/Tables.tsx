import { type DriveState, isOver, type SeatId, TABLE_SIZE } from '@beetle/engine';
import { organiser as words } from '../../../i18n/compiled/organiser.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { confirmPage } from '../../../room/menu/confirm.tsx';
import { forHosts, useMenu } from '../../../room/menu/context.ts';
import { shuffled } from '../../../room/menu/order.ts';
import { PageRow } from '../../../room/menu/Row.tsx';
import type { DriveProps } from '../props.ts';
import { SplitGroups } from '../SplitGroups.tsx';
import { drivePage } from './drive-page.tsx';
import { movePage } from './Move.tsx';
import { Chair, Plan } from './Plan.tsx';
import { mayReseat } from './seating.ts';

const shufflePage = confirmPage({
  question: words.askShuffle,
  command: ({ state }) => ({ type: 'reorder', order: shuffled(state.seats.map(({ id }) => id)) }),
  allowed: (now) => forHosts(now) && now.state.kind === 'drive' && mayReseat(now.state),
});

function adviceFor(state: DriveState): string {
  if (state.phase === 'playing') return words.tablesInPlay;
  if (state.unmoved) return words.tablesScoring;
  if (isOver(state)) return words.tablesOver;
  if (state.seats.length <= TABLE_SIZE) return words.tablesFew({ size: TABLE_SIZE });
  return words.tablesNext({ game: state.results.length + 1 });
}

function Tables({ state }: DriveProps) {
  const { go } = useMenu();
  const open = mayReseat(state) && state.seats.length > TABLE_SIZE;
  const chair = (seat: SeatId) => (
    <Chair key={seat} state={state} seat={seat} onPress={open ? () => go(movePage(seat)) : null} />
  );
  return (
    <>
      <p class="hint">{adviceFor(state)}</p>
      <SplitGroups state={state} />
      {state.seats.length > 1 && <PageRow icon="shuffle" label={words.shuffle} to={shufflePage} />}
      <Plan state={state} chairs={(seats) => seats.map(chair)} />
    </>
  );
}

export const tablesPage = drivePage(() => terms.tables, Tables);
