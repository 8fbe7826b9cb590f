import { openRoom, randomKey } from '../api.ts';
import { Connection } from '../connection.ts';

export { Wire } from './wire.ts';

/** Resolves with the connection's view as soon as it passes the check. */
export function until(connection, check) {
  return new Promise((resolve) => {
    const look = (view) => {
      if (!check(view)) return;
      stop();
      resolve(view);
    };
    const stop = connection.subscribe(look);
    look(connection.view);
  });
}

/** Opens a room, and returns the address that its host connects with. */
export async function hostRoom(base, options = {}) {
  const token = randomKey();
  const answer = await openRoom(base, { token, kind: 'table', ...options });
  if (!answer.ok) throw new Error(answer.message);
  return { base, room: answer.value.code, token };
}

export async function connect(address) {
  const connection = new Connection(address);
  await until(connection, ({ status }) => status !== 'connecting');
  return connection;
}

/** Sends a command that the test relies on. */
export async function must(connection, command) {
  const outcome = await connection.send(command);
  if (!outcome.ok) throw new Error(`${command.type} was refused: ${outcome.code}`);
}

/** Connects with a new token and takes a seat. */
export async function sitDown(address, name) {
  const connection = await connect({ ...address, token: randomKey() });
  await must(connection, { type: 'join', name, nonce: randomKey() });
  return connection;
}

/** The roll that a view's holder could make now, or null. */
export function rollIn({ state, you }) {
  const game = state?.phase === 'playing' ? state.game : null;
  if (!game || !you.seats.includes(game.turn)) return null;
  const { rolls } = game.players.find(({ seat }) => seat === game.turn);
  return { type: 'roll', seat: game.turn, game: game.number, n: rolls };
}

/** Takes each of the connection's turns until the game has ended. */
export async function playOut(connection, game = 1) {
  const over = ({ state }) => state?.phase === 'finished' && state.game.number >= game;
  for (;;) {
    const view = await until(connection, (next) => over(next) || rollIn(next));
    if (over(view)) return view;
    await must(connection, rollIn(view));
  }
}
