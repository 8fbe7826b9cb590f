import type { Created, Removed, Restored, RoomEvent, SeatId } from '../room/messages.ts';
import { type BaseState, openBase, withSeat } from '../room/state.ts';
import { EMPTY_GALLERY, evolveGallery } from './gallery.ts';
import { NO_LINEUPS, withLineup, withLoan } from './lineups.ts';
import type { Started } from './messages.ts';
import { type Game, type PlayState, withChanges } from './state.ts';
import { EMPTY_BALLOT, evolveBallot } from './votes.ts';

export const openPlay = (created: Created) => ({
  ...openBase(created),
  paused: false,
  pausedAt: 0,
  wins: {},
  winners: {},
  handBacks: {},
  dozing: [],
  hostSince: 0,
  lineups: NO_LINEUPS,
  gallery: EMPTY_GALLERY,
  ballot: EMPTY_BALLOT,
  game: null,
});

export const newGame = (
  { nonces }: BaseState,
  { game, rules, house, scoring, parts }: Started,
): Game => ({
  number: game,
  rules,
  ...(house && { house }),
  ...(scoring && { scoring }),
  begunWith: parts,
  nonceCount: nonces.length,
  winner: null,
});

/** Applies the part of an event that is the same however many tables there are. */
export function evolvePlay<State extends PlayState>(
  state: State,
  event: RoomEvent,
  at: number,
): State {
  switch (event.type) {
    case 'started':
      return {
        ...state,
        phase: 'playing',
        lineups: withLineup(state.lineups, event),
        ...evolveDrawings(state, event, at),
      };
    case 'drew':
    case 'drawing-named':
    case 'at-pad':
    case 'drawing-hidden':
    case 'voted':
      return { ...state, ...evolveDrawings(state, event, at) };
    case 'rolled':
      return event.by === 'timer' ? { ...state, gallery: evolveGallery(state, event, at) } : state;
    case 'won': {
      const { seat, turns } = event;
      const game = state.game && { ...state.game, winner: { seat, turns } };
      return withWins({ ...state, game }, game ? [game.number] : [], seat);
    }
    case 'removed':
      return mergeWins(state, event);
    case 'restored':
      return partWins({ ...state, lineups: withLoan(state, event) }, event);
    case 'host-changed':
      return { ...state, hostSince: at };
    case 'ended':
      return { ...state, phase: 'finished', paused: false, commitment: event.secret };
    case 'auto-set':
      return withSeat(state, event.seat, { auto: event.on });
    case 'paused':
      return { ...state, paused: event.paused, pausedAt: at };
    case 'configured':
      return { ...state, settings: withChanges(state.settings, event.settings) };
    default:
      return state;
  }
}

const evolveDrawings = (state: PlayState, event: RoomEvent, at: number) => ({
  gallery: evolveGallery(state, event, at),
  ballot: evolveBallot(state, event),
});

/** Each game's winner, and how many games that makes for each seat. */
export function tallyOf(winners: PlayState['winners']): Pick<PlayState, 'winners' | 'wins'> {
  const wins: Record<SeatId, number> = {};
  for (const winner of Object.values(winners)) wins[winner] = (wins[winner] ?? 0) + 1;
  return { winners, wins };
}

/** The state with some games credited to a seat, and the tally of wins to match. */
function withWins<State extends PlayState>(
  state: State,
  games: readonly number[],
  seat: SeatId,
): State {
  const winners: Record<number, SeatId> = { ...state.winners };
  for (const game of games) winners[game] = seat;
  const { wins } = tallyOf(winners);
  const { game } = state;
  if (!game?.winner || !games.includes(game.number)) return { ...state, winners, wins };
  return { ...state, winners, wins, game: { ...game, winner: { ...game.winner, seat } } };
}

const gamesWonBy = ({ winners }: PlayState, seat: SeatId): number[] =>
  Object.keys(winners)
    .map(Number)
    .filter((game) => winners[game] === seat);

function mergeWins<State extends PlayState>(state: State, event: Removed): State {
  const { seat, into, beetle } = event;
  if (into === undefined) return state;
  const won = gamesWonBy(state, seat);
  const since = (state.game?.number ?? 0) + Number(!beetle);
  const handBacks = { ...state.handBacks, [seat]: { won, since } };
  return withWins({ ...state, handBacks }, won, into);
}

/** The restored seat has its own wins back, and those that its player has had since. */
function partWins<State extends PlayState>(state: State, { seat, from }: Restored): State {
  const { [seat]: handBack, ...handBacks } = state.handBacks;
  if (!from || !handBack) return state;
  const isTheirs = (game: number) => game >= handBack.since || handBack.won.includes(game);
  return withWins({ ...state, handBacks }, gamesWonBy(state, from.seat).filter(isTheirs), seat);
}
