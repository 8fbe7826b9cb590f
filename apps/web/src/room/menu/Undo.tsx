import { canRestore, type SeatId } from '@beetle/engine';
import { menu as words } from '../../i18n/compiled/menu.ts';
import { useRoom } from '../session.ts';
import { type Page, useMenu, type Viewpoint } from './context.ts';
import { Row } from './Row.tsx';
import { matches, useSearch } from './Search.tsx';
import { seatName } from './seat.tsx';

/** What can be undone now, newest first. Only a host is told the names. */
const undoable = ({ state, you }: Viewpoint) =>
  state.removed
    .filter((removal) => canRestore(state, removal))
    .flatMap(({ id, into }) => {
      const seat = you.restorable?.find((each) => each.id === id);
      return seat ? { ...seat, into: into?.seat } : [];
    })
    .reverse();

function Undo() {
  const room = useRoom();
  const { run, back, ...viewpoint } = useMenu();
  const all = undoable(viewpoint);
  const [sought, searchBox] = useSearch(words.search, all.length);
  const found = all.filter(({ name }) => matches(name, sought));
  async function restore(seat: SeatId) {
    if (room.canSend('restore') && (await run({ type: 'restore', seat }))) back();
  }
  return (
    <>
      {searchBox(words.found({ count: found.length }))}
      {found.map(({ id, name, into }) => {
        const who = <bdi>{name}</bdi>;
        const [label, hint] = into
          ? [words.part({ name: who, from: seatName(viewpoint.state, into) }), words.partHint]
          : [words.bringBack({ name: who }), words.bringBackHint];
        return <Row key={id} icon="back" label={label} hint={hint} onPress={() => restore(id)} />;
      })}
    </>
  );
}

export const undoPage: Page = {
  title: () => words.undo,
  allowed: (now) => undoable(now).length > 0,
  Body: Undo,
};
