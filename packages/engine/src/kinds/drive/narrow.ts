import type { Gallery } from '../../play/state.ts';
import { firstSeatOf, type Player, type Table } from '../../play/table.ts';
import type { SeatId } from '../../room/messages.ts';
import { completeParts, sizeOf } from '../../rules/parts.ts';
import { rulesOf } from '../../rules/rules.ts';
import type { DriveGame, DriveState, HallSummary, Leader } from './state.ts';

// A phone's view of a drive: its own tables, who sits at the others, the leader and the scores.

/** Whoever has drawn the most, of those on phones who have not left. */
export function leaderOf(players: readonly Player[]): Leader | null {
  let leader: Leader | null = null;
  for (const { seat, parts, out, paper } of players) {
    const size = sizeOf(parts);
    if (!out && !paper && size > (leader?.size ?? -1)) leader = { seat, size };
  }
  return leader;
}

/** The hall's leader, in a whole state or a view. */
export const leaderIn = ({ view, game }: DriveState): Leader | null =>
  view ? view.leader : leaderOf(game?.tables.flatMap(({ players }) => players) ?? []);

/** A state as it is seen from some seats. */
export function narrowed(state: DriveState, seats: readonly SeatId[]): DriveState {
  const { game, gallery, dozing } = state;
  const own = (game?.tables ?? []).filter(({ players }) =>
    players.some(({ seat }) => seats.includes(seat)),
  );
  const mates = own.flatMap(({ players }) => players);
  const tables = game?.tables.map((table) => (own.includes(table) ? table : unseen(table, game)));
  return {
    ...state,
    view: { seats, leader: leaderIn(state) },
    game: game && tables ? { ...game, tables } : null,
    drawn: 0,
    dozing: dozing.filter((id) => mates.some(({ seat }) => seat === id)),
    gallery: galleryOf(gallery, mates),
  };
}

function galleryOf(
  { blank = {}, pads = {}, ...gallery }: Gallery,
  mates: readonly Player[],
): Gallery {
  const isMates = (beetle: string) => mates.some((mate) => firstSeatOf(mate) === +beetle);
  return {
    ...gallery,
    revisions: only(gallery.revisions, isMates),
    drawnIn: {},
    // What has been passed matters only to the projector.
    hidden: only(gallery.hidden, (key) => !!gallery.hidden[key]),
    blank: only(blank, isMates),
    pads: only(pads, (id) => mates.some(({ seat }) => seat === +id)),
  };
}

const only = <Value>(all: Readonly<Record<string, Value>>, keeps: (key: string) => boolean) =>
  Object.fromEntries(Object.entries(all).filter(([key]) => keeps(key)));

/** A winner's beetle needs no telling: it is whole. */
function unseen({ players, aside }: Table, game: DriveGame): Table {
  const blank = ({ extra: _, ...player }: Player): Player => ({
    ...player,
    parts: player.place && !player.paper ? completeParts(rulesOf(game)) : {},
    rolls: 0,
    rolledAt: null,
  });
  const kept = Object.entries(aside ?? {}).map(
    ([seat, { player, index }]) => [seat, { player: blank(player), index }] as const,
  );
  return {
    unseen: true,
    players: players.map(blank),
    turn: null,
    since: 0,
    recent: [],
    ...(aside && { aside: Object.fromEntries(kept) }),
  };
}

/** Makes a view right again after a commit's events, which say nothing of the other tables' rolls. */
export function follow(state: DriveState, summary: HallSummary = {}): DriveState {
  if (!state.view) return state;
  const { leader = state.view.leader, scores = {}, scoresAside = state.scoresAside, own } = summary;
  const seats = own?.seats ?? state.view.seats;
  const results = state.results.map((result, index) => {
    const points = scores[index + 1];
    const scored = Object.keys(result.scores).map((seat, at) => [seat, points?.[at]]);
    return points ? { ...result, scores: Object.fromEntries(scored) } : result;
  });
  const told = { ...state, view: { seats, leader }, results, scoresAside };
  if (!own || !told.game) return narrowed(told, seats);
  const tables = told.game.tables.map((table, index) => own.tables[index] ?? table);
  const gallery = { ...told.gallery, ...own.gallery };
  return narrowed({ ...told, game: { ...told.game, tables }, gallery, dozing: own.dozing }, seats);
}
