import {
  artistOf,
  beetleAt,
  type Drawing,
  drawingKey,
  playsBeetle,
  type SeatId,
} from '@beetle/engine';
import type { DrawingQuery, DrawnBeetle } from '@beetle/protocol';
import type { RoomParts } from '../room-parts.ts';
import { spanOf, spansDrawnIn } from './game-index.ts';
import { readLog, type Span } from './read.ts';

/** The game under way, and one or two that are being looked back at. */
const GAMES_KEPT = 3;

interface Beetle {
  revision: number;
  readonly parts: Map<string, { readonly revision: number; readonly drawing: Drawing }>;
}

/** One game's drawings, as far as the log has been read for them. */
interface Album {
  seq: number;
  readonly beetles: Map<SeatId, Beetle>;
  reading: Promise<unknown>;
}

/** Finds a room's drawings in its log, when they are asked for. Each entry is read once. */
export class Drawings {
  readonly #parts: RoomParts;
  readonly #albums = new Map<number, Album>();

  constructor(parts: RoomParts) {
    this.#parts = parts;
  }

  /** Null if there is no such beetle, or it is not to be shown. */
  async of({ game, seat, after, first }: DrawingQuery): Promise<DrawnBeetle | null> {
    const { room, index, seq } = this.#parts.ledger;
    const { state } = room;
    const span = spanOf(index, game, seq);
    if (!span || !playsBeetle(state)) return null;
    const beetle = first ? seat : beetleAt(state, game, seat);
    if (!artistOf(state, game, beetle) || state.gallery.hidden[drawingKey(game, beetle)])
      return null;
    const album = await this.#albumOf(game, spansDrawnIn(index, game, span, seq));
    const { revision = 0, parts = [] } = album.beetles.get(beetle) ?? {};
    const wanted = [...parts.values()].filter((each) =>
      after === undefined ? each.drawing.strokes.length > 0 : each.revision > after,
    );
    return {
      parts: wanted.map(({ drawing: { part, index, strokes } }) => ({ part, index, strokes })),
      revision,
    };
  }

  async #albumOf(game: number, spans: readonly Span[]): Promise<Album> {
    const album = this.#albums.get(game) ?? { seq: 0, beetles: new Map(), reading: SETTLED };
    this.#albums.delete(game);
    this.#albums.set(game, album);
    const [oldest = game] = this.#albums.keys();
    if (this.#albums.size > GAMES_KEPT) this.#albums.delete(oldest);
    const readOn = () => this.#read(album, game, spans);
    album.reading = album.reading.then(readOn, readOn);
    await album.reading;
    return album;
  }

  async #read(album: Album, game: number, spans: readonly Span[]): Promise<void> {
    const { services, code } = this.#parts;
    // A whole hall may be waiting on the one read.
    await services.nextTurn();
    for (const [after, until] of spans) {
      if (until <= album.seq) continue;
      for await (const page of readLog(services, code, [Math.max(after, album.seq), until])) {
        for (const { seq, drawings = [] } of page) {
          for (const drawing of drawings) if (drawing.game === game) paste(album, drawing);
          album.seq = seq;
        }
      }
    }
  }
}

const SETTLED = Promise.resolve();

function paste({ beetles }: Album, drawing: Drawing): void {
  const beetle = beetles.get(drawing.beetle) ?? { revision: 0, parts: new Map() };
  beetles.set(drawing.beetle, beetle);
  beetle.parts.set(`${drawing.part} ${drawing.index}`, { revision: ++beetle.revision, drawing });
}
