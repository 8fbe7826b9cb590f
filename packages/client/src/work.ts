import {
  anySeatOf,
  beetleAt,
  type Command,
  type CommandOf,
  type DiceState,
  entryOn,
  ownAwardOf,
  playsBeetle,
  pointsAt,
  type RoomState,
  withChanges,
} from '@beetle/engine';

/** The commands that carry what someone has typed or picked. The rest belong to their moment. */
const WORK = [
  'join',
  'take-name',
  'rename',
  'choose-look',
  'configure',
  'vote',
  'name-drawing',
  'add-paper',
  'keep-together',
  'set-team',
  'move',
  'score',
  'correct-call',
  'write',
  'name-row',
  'give-award',
] as const satisfies readonly Command['type'][];

export type Work = CommandOf<(typeof WORK)[number]>;

export const isWork = (command: Command): command is Work =>
  WORK.some((type) => type === command.type);

/** One value in a room that a command would replace. Both forms of it are JSON. */
interface Edit {
  readonly field: string;
  readonly now: string;
  readonly wanted: string;
}

const edit = (field: string, now: unknown, wanted: unknown): Edit => ({
  field,
  now: JSON.stringify(now ?? null),
  wanted: JSON.stringify(wanted ?? null),
});

/** What a command would replace in a state. One that only adds something replaces nothing. */
export function editsOf(command: Command, state: RoomState): Edit[] {
  if (command.type === 'rename') {
    return [edit(`name ${command.seat}`, anySeatOf(state, command.seat)?.name, command.name)];
  }
  if (command.type === 'choose-look') {
    return [edit(`look ${command.seat}`, state.looks[command.seat], command.look)];
  }
  if (command.type === 'set-team' && state.kind === 'drive') {
    const teamOf = (seat: number) => state.teams[anySeatOf(state, seat)?.team ?? 0];
    return command.seats.map((seat) => edit(`team ${seat}`, teamOf(seat), command.team));
  }
  if (state.kind === 'dice') return editsAtDice(command, state);
  if (!playsBeetle(state)) return [];
  switch (command.type) {
    case 'configure': {
      const before = new Map(Object.entries(state.settings));
      const after = new Map(Object.entries(withChanges(state.settings, command)));
      return [...Object.keys(command), ...(command.rules ? ['house'] : [])]
        .filter((name) => before.has(name) || after.has(name) || name === 'house')
        .map((name) => edit(name, before.get(name), after.get(name)));
    }
    case 'vote': {
      const { seat, game } = command;
      // A later game's votes say nothing of this one's.
      if (game !== state.game?.number) return [];
      const wanted = beetleAt(state, game, command.for);
      return [edit(`vote ${game} ${seat}`, state.ballot.votes[seat], wanted)];
    }
    case 'correct-call':
      return [edit(`winner ${command.game}`, state.winners[command.game], command.seat)];
    case 'score': {
      const { seat, game, points, total } = command;
      const entry = state.kind === 'drive' ? entryOn(state, command) : null;
      const field = total ? `total ${seat}` : `score ${game} ${seat}`;
      return [edit(field, entry?.skipped ? null : entry?.points, points)];
    }
    case 'give-award': {
      const { title, seats, was = title } = command;
      const now = state.kind === 'drive' ? ownAwardOf(state, was) : undefined;
      return [edit(`award ${was}`, now, seats.length > 0 ? { title, seats } : null)];
    }
    // It names no game, and is meant for the seating that was on the screen.
    case 'move':
      return [edit('seating', state.game?.number ?? 0, null)];
    default:
      return [];
  }
}

function editsAtDice(command: Command, state: DiceState): Edit[] {
  // An entry names no sheet, and is meant for the one that was on the screen.
  const sheet = edit('sheet', state.sheet, null);
  if (command.type === 'write') {
    const { row, seat, points } = command;
    return [sheet, edit(`box ${row} ${seat}`, pointsAt(state, state.pad.rows[row], seat), points)];
  }
  if (command.type === 'name-row' && command.row !== undefined) {
    const { row, label } = command;
    return [edit(`row ${row}`, state.pad.rows[row]?.label ?? '', label)];
  }
  if (command.type !== 'configure') return [];
  return Object.entries({ ...state.settings, count: state.count })
    .filter(([name]) => name in command)
    .map(([name, now]) => edit(name, now, Reflect.get(command, name)));
}
