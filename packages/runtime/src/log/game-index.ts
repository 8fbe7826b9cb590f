import {
  type Base,
  type Commit,
  eventRulesOf,
  isInPlay,
  type RoomEvent,
  type RoomState,
} from '@beetle/engine';
import type { Span } from './read.ts';

/** What a replay needs from outside its own game: who is who, their nonces, and the settings. */
const ALWAYS_KEPT: readonly RoomEvent['type'][] = [
  'created',
  'configured',
  'seed-set',
  'joined',
  'renamed',
  'look-chosen',
  'paper-set',
  'call-corrected',
  'left',
  'returned',
  'removed',
  'restored',
];

/** Spans with fewer commits than this between them are read as one. */
const NEAR = 256;

/** Where in a log its games, or a dice table's rounds, are to be found. */
export interface GameIndex {
  /** The commit in which each ended. */
  readonly ends: readonly number[];
  /** Whether the next has begun. */
  readonly inPlay: boolean;
  /** They cover every event that a replay always keeps. */
  readonly people: readonly Span[];
  /** By game, where it was drawn on after the next had ended. */
  readonly retouches: Readonly<Record<number, readonly Span[]>>;
  /** Before the last two games: one may begin while the other is being checked. */
  readonly bases: readonly (Base & { readonly game: number })[];
}

export const EMPTY_INDEX: GameIndex = {
  ends: [],
  inPlay: false,
  people: [],
  retouches: {},
  bases: [],
};

/** The index after a commit. `before` is the state that the commit was applied to. */
export function indexed(
  index: GameIndex,
  { seq, events }: Commit,
  before: RoomState | undefined,
): GameIndex {
  let { ends, people, retouches, bases } = index;
  const inPlay = isInPlay(index.inPlay, events);
  if (before && inPlay && !index.inPlay && ends.length > 0) {
    bases = [...bases.slice(-1), { game: ends.length + 1, seq: seq - 1, state: before }];
  }
  for (const event of events) {
    if (eventRulesOf(event).reveals) ends = [...ends, seq];
    if (ALWAYS_KEPT.includes(event.type)) people = withSpan(people, [seq - 1, seq]);
    if ((event.type === 'drew' || event.type === 'drawing-named') && event.game < ends.length) {
      const spans = withSpan(retouches[event.game] ?? [], [seq - 1, seq]);
      retouches = { ...retouches, [event.game]: spans };
    }
  }
  return { ends, inPlay, people, retouches, bases };
}

/** Adds a span that begins no earlier than the others do. */
function withSpan(spans: readonly Span[], [after, until]: Span): Span[] {
  const last = spans[spans.length - 1];
  if (!last || after > last[1] + NEAR) return [...spans, [after, until]];
  return [...spans.slice(0, -1), [last[0], Math.max(last[1], until)]];
}

/** How many games have begun. */
export const begunIn = ({ ends, inPlay }: GameIndex): number => ends.length + Number(inPlay);

/** The commits that hold a game's play, in a log that ends at `head`. Null if it has not begun. */
export function spanOf(index: GameIndex, game: number, head: number): Span | null {
  if (game < 1 || game > begunIn(index)) return null;
  return [(index.ends[game - 2] ?? 1) - 1, index.ends[game - 1] ?? head];
}

/** All that must be read for the drawings of the game in a span, in order. */
export const spansDrawnIn = (
  index: GameIndex,
  game: number,
  [after]: Span,
  head: number,
): Span[] => [[after, index.ends[game] ?? head], ...(index.retouches[game] ?? [])];

/** All that must be read for the replay of the game in a span, in order. */
export const spansToReplay = ({ people }: GameIndex, play: Span): Span[] =>
  [...people, play].sort(([a], [b]) => a - b).reduce(withSpan, []);

/** Cuts a log down to one game. Give it each commit of `spansToReplay` in turn. */
export function cutterTo(game: number): (commit: Commit) => Commit[] {
  let [ended, inside] = [0, false];
  function isKept(event: RoomEvent): boolean {
    const { startsGame, roller, reveals } = eventRulesOf(event);
    if (startsGame || roller) inside = ended === game - 1;
    const kept = inside || ALWAYS_KEPT.includes(event.type);
    if (reveals) [ended, inside] = [reveals(event).game, false];
    return kept;
  }
  return (commit) => {
    const events = commit.events.filter(isKept);
    return events.length > 0 ? [{ ...commit, events }] : [];
  };
}
