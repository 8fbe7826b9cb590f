import type { SeatId } from '@beetle/engine';
import { menu as words } from '../../i18n/compiled/menu.ts';
import { useDraft } from '../draft.ts';
import { joinIn, whyClosed } from '../joining/joining.ts';
import { NameForm } from '../joining/NameForm.tsx';
import { useRoom } from '../session.ts';
import { type Page, useMenu } from './context.ts';
import { seatName } from './seat.tsx';

export const renamePage = (seat: SeatId): Page => ({
  title: ({ state }) => words.renameTitle({ name: seatName(state, seat) }),
  allowed: ({ state, you }) => you.host || !(state.locked || state.namesLocked),
  Body() {
    return (
      <NameForm
        label={words.newName}
        action={words.save}
        draft={useDraft(`rename ${seat}`)}
        commandFor={(name) => ({ type: 'rename', seat, name })}
        onAccepted={useMenu().back}
      />
    );
  },
});

export const addPlayerPage: Page = {
  title: () => words.addPlayer,
  allowed: ({ state, you }) => whyClosed(state, you) === null,
  Body() {
    return (
      <>
        <NameForm
          label={words.theirName}
          action={words.add}
          draft={useDraft('name')}
          commandFor={joinIn(useMenu().state, useRoom().onDevice)}
          onAccepted={useMenu().back}
        />
        <p class="hint">{words.addPlayerHint}</p>
      </>
    );
  },
};
