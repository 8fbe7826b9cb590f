import { menu as words } from '../../i18n/compiled/menu.ts';
import { useRoom } from '../session.ts';
import { confirmPage } from './confirm.tsx';
import { forFullHosts, forHosts, type Page, useMenu } from './context.ts';
import { shuffled } from './order.ts';
import { PageRow, Pair, Row } from './Row.tsx';
import { Seats } from './SeatPage.tsx';
import { undoPage } from './Undo.tsx';

function Players() {
  const { state, run, sections } = useMenu();
  const { PlayersRows, tablesPage } = sections;
  const { onDevice } = useRoom();
  const ids = state.seats.map(({ id }) => id);
  const everyone = [...state.seats, ...state.left];
  return (
    <>
      <Pair>
        {PlayersRows && <PlayersRows state={state} />}
        {!tablesPage && (
          <Row
            icon="shuffle"
            label={words.shuffle}
            idle={ids.length < 2}
            onPress={() => run({ type: 'reorder', order: shuffled(ids) })}
          />
        )}
      </Pair>
      <PageRow icon="back" label={words.undo} to={undoPage} />
      {everyone.length === 0 && <p class="aside">{words.noPlayers}</p>}
      <Seats seats={everyone} />
      {!onDevice && <Locks />}
    </>
  );
}

const soleHostPage = confirmPage({
  question: words.askSoleHost,
  command: { type: 'sole-host' },
  allowed: forFullHosts,
});

/** Who else may come in, change their name, or run the room. */
function Locks() {
  const {
    state: { locked, namesLocked },
    run,
  } = useMenu();
  return (
    <>
      <Row
        icon="lock"
        label={words.lock}
        hint={words.lockHint}
        on={locked}
        onPress={() => run({ type: 'lock', locked: !locked })}
      />
      <Row
        icon="lock"
        label={words.lockNames}
        hint={words.lockNamesHint}
        on={namesLocked}
        onPress={() => run({ type: 'lock-names', locked: !namesLocked })}
      />
      <PageRow icon="crown" label={words.soleHost} hint={words.soleHostHint} to={soleHostPage} />
    </>
  );
}

export const playersPage: Page = { title: () => words.players, allowed: forHosts, Body: Players };
