import { type Commit, eventsNamed, kindOf, type Names, namesIn, stateNamed } from '@beetle/engine';
import type { Transcript, TranscriptQuery } from '@beetle/protocol';
import type { Services } from '../services.ts';
import { damagedLog, publicPart } from '../store/store.ts';
import { cutterTo, spanOf, spansToReplay } from './game-index.ts';
import type { Ledger } from './ledger.ts';
import { readLog, type Span } from './read.ts';

/** The answer to a request for a transcript, before any of the log has been read for it. */
export interface Extract {
  /** Two extracts with the same key are the same. */
  readonly key: string;
  /** About how much of the log it takes reading. */
  readonly bytes: number;
  readonly heading: Omit<Transcript, 'format' | 'commits'>;
  pages(): AsyncIterable<Commit[]>;
}

/** Each seat has the name that it has now, or none. Null if the query names a game that has not begun. */
export function extractOf(
  services: Services,
  room: string,
  ledger: Ledger,
  query: TranscriptQuery,
): Extract | null {
  const { game, brief } = query;
  const names = namesIn(ledger.room.state);
  const plan = game === undefined ? planStretch(ledger, query, names) : planGame(ledger, game);
  if (!plan) return null;
  const { spans, ...rest } = plan;
  const commits = spans.reduce((sum, [after, until]) => sum + Math.max(0, until - after), 0);
  const { commitment } = ledger.room.state;
  const naming = services.digest(JSON.stringify([...names]));
  const published = (commit: Commit): Commit => ({
    ...commit,
    ids: brief ? [] : commit.ids,
    events: eventsNamed(commit.events, names),
  });
  return {
    key: JSON.stringify([room, commitment, naming, game, brief, spans, 'base' in rest]),
    bytes: Math.ceil((ledger.bytes * commits) / ledger.seq),
    heading: { room, ...rest },
    async *pages() {
      const cut = game === undefined ? (commit: Commit) => commit : cutterTo(game);
      for await (const page of commitsIn(services, room, spans)) {
        yield page.flatMap(cut).map(published);
      }
    },
  };
}

function planStretch(
  { seq, index }: Ledger,
  { after = 0, from = 0, until = seq }: TranscriptQuery,
  names: Names,
) {
  const last = Math.min(until, seq);
  const base = index.bases.filter(({ game, seq }) => game <= from && seq < last).pop();
  const spans: Span[] = [[base?.seq ?? after, last]];
  return base
    ? { spans, base: { seq: base.seq, state: stateNamed(base.state, names) } }
    : { spans };
}

function planGame({ seq, index, room: { state } }: Ledger, game: number) {
  const play = spanOf(index, game, seq);
  const won = kindOf(state).winnersIn?.(state);
  const winners = won ? index.ends.map((_, at) => won[at + 1] ?? null) : [];
  return play && { spans: spansToReplay(index, play), winners };
}

/** A checkpoint lets a room open without its early entries, so it is here that a gap may first show. */
async function* commitsIn(services: Services, room: string, spans: readonly Span[]) {
  for (const span of spans) {
    let [seq, until] = span;
    await services.nextTurn();
    for await (const page of readLog(services, room, span)) {
      for (const entry of page) if (entry.seq !== ++seq) throw damagedLog(seq);
      yield page.map(publicPart);
    }
    if (seq < until) throw damagedLog(seq + 1);
  }
}
