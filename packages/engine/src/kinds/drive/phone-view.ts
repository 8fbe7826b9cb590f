import { tableOf } from '../../play/state.ts';
import type { RoomEvent, SeatId } from '../../room/messages.ts';
import type { Share, Step, View } from '../../room/view.ts';
import { same } from '../../text/json.ts';
import { leaderIn, narrowed } from './narrow.ts';
import type { DriveState, HallSummary } from './state.ts';

/** What is for the whole hall is gathered briefly, since it can come from every phone at once. */
const HALL_MS = 100;
/** What nobody is waiting for can travel with the table's next roll. */
const UNHURRIED_MS = 1500;
const UNHURRIED: readonly RoomEvent['type'][] = ['voted', 'scored', 'totalled', 'at-pad'];

/** After these, a seat may be at a table whose rolls its phone has not had. */
const RESEATING: readonly RoomEvent['type'][] = ['removed', 'restored'];

/** What a player's phone is sent of a drive. `narrow.ts` has the state that this keeps up. */
export const PHONE_VIEW: View<DriveState> = {
  state: narrowed,
  commit(step) {
    const { events, after } = step;
    const hearers = events.map((event) => hearersOf(event, step));
    // A phone knows only who is dozing at its own table, and a new game may bring others to it.
    const bringsDozers = after.dozing.length > 0 && events.some(({ type }) => type === 'started');
    const reseats = bringsDozers || events.some(({ type }) => RESEATING.includes(type));
    const common = summaryOf(step);
    return (seats, were): Share | null => {
      const isHeard = (at: number) =>
        hearers[at]?.some((seat) => seats.includes(seat) || were.includes(seat)) ?? true;
      const heard = events.filter((_, at) => isHeard(at));
      const isMoved = reseats || seats !== were;
      const summary = isMoved ? { ...common, own: ownPartOf(after, seats) } : common;
      if (heard.length === 0 && !summary) return null;
      const isOwn = events.some(
        ({ type }, at) => hearers[at] && isHeard(at) && !UNHURRIED.includes(type),
      );
      return { events: heard, summary, waitMs: isOwn ? 0 : waitFor(heard) };
    };
  },
  reaction(state, seat, name) {
    if (name === 'shout' && seat === state.game?.winner?.seat) return () => true;
    const mates = seat === null ? [] : matesOf(state, seat);
    return (seats) => mates.some((mate) => seats.includes(mate));
  },
};

function waitFor(events: readonly RoomEvent[]): number {
  if (events.some(({ type }) => type === 'won')) return 0;
  return events.every(({ type }) => UNHURRIED.includes(type)) ? UNHURRIED_MS : HALL_MS;
}

const matesOf = (state: DriveState, seat: SeatId): SeatId[] =>
  tableOf(state, seat)?.players.map((player) => player.seat) ?? [];

/** The seats at the one table that an event matters to, or null if it is for everyone. */
function hearersOf(event: RoomEvent, { before, after }: Step<DriveState>): SeatId[] | null {
  const around = (seat: SeatId) => [...matesOf(before, seat), ...matesOf(after, seat)];
  if (event.type === 'rolled' || event.type === 'at-pad') return around(event.seat);
  if (event.type === 'roll-off') return event.seats.flatMap(around);
  const isDrawing = event.type === 'drew' || event.type === 'drawing-named';
  const isLatest = isDrawing && event.game === after.game?.number;
  return isLatest ? around(event.seat) : null;
}

/** The part of the summary that is the same for every phone. */
function summaryOf({ before, after }: Step<DriveState>): HallSummary | undefined {
  const leader = leaderIn(after);
  const news = same(leader, leaderIn(before)) ? undefined : { leader };
  const ended = after.results.length - before.results.length;
  if (ended === 0) return news;
  const scores = after.results
    .map((result, index) => [index + 1, Object.values(result.scores)] as const)
    .slice(-ended);
  const { scoresAside } = after;
  const anyAside = Object.keys(scoresAside).length > 0;
  return { ...news, scores: Object.fromEntries(scores), ...(anyAside && { scoresAside }) };
}

function ownPartOf(state: DriveState, seats: readonly SeatId[]): NonNullable<HallSummary['own']> {
  const { game, dozing, gallery } = narrowed(state, seats);
  const tables = [...(game?.tables.entries() ?? [])].filter(([, table]) => !table.unseen);
  const { revisions, blank = {}, pads = {} } = gallery;
  return { seats, tables: Object.fromEntries(tables), dozing, gallery: { revisions, blank, pads } };
}
