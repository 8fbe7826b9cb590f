import { type BaseState, type Command, MAX_SEATS } from '@beetle/engine';
import { lobby } from '../../i18n/compiled/lobby.ts';
import { useRoom } from '../../room/session.ts';

/** The command that seats one more computer player, under a name that nobody has. */
export function addingComputer({ seats }: BaseState): Command {
  const names = lobby.computerNames.split(', ');
  const name = names.find((each) => seats.every((seat) => seat.name !== each));
  return { type: 'add-computers', names: [name ?? names[0] ?? ''] };
}

export function AddComputer({ state }: { readonly state: BaseState }) {
  const room = useRoom();
  const add = () => room.canSend('add-computers') && room.act(addingComputer(state));
  return state.seats.length < MAX_SEATS[state.kind] ? (
    <button type="button" class="button quiet" onClick={add}>
      {lobby.addComputer}
    </button>
  ) : null;
}
