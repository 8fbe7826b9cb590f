import {
  artistOf,
  beetleAt,
  type Drawing,
  type DrawingName,
  drawingKey,
  inkOf,
  playsBeetle,
  type SeatId,
} from '@beetle/engine';
import type { DrawingQuery, DrawnBeetle } from '@beetle/protocol';
import type { RoomParts } from '../room-parts.ts';
import { spanOf, spansDrawnIn } from './game-index.ts';
import { readLog, type Span } from './read.ts';

/** What holding a part costs, besides its text. */
const PART_BYTES = 200;

interface Part {
  readonly revision: number;
  readonly isBlank: boolean;
  /** A `DrawnPart`, which as objects would be several times the size. */
  readonly json: string;
}

interface Beetle {
  name: string;
  revision: number;
  readonly parts: Map<string, Part>;
}

/** One game's drawings, as far as the log has been read for them. */
interface Album {
  seq: number;
  bytes: number;
  readonly beetles: Map<SeatId, Beetle>;
}

/** Finds a room's drawings in its log, when they are asked for. A game's are read together, and cached. */
export class Drawings {
  readonly #parts: RoomParts;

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
    const found = await this.#find(game, beetle, spansDrawnIn(index, game, span, seq));
    // A whole hall may have been waiting on the one read.
    await this.#parts.services.nextTurn();
    const wanted = [...(found?.parts.values() ?? [])].filter((each) =>
      after === undefined ? !each.isBlank : each.revision > after,
    );
    const { name, revision = 0 } = found ?? {};
    return { parts: wanted.map(({ json }) => JSON.parse(json)), revision, ...(name && { name }) };
  }

  /** The vault counts each beetle's revisions, so the log is read only for one that the album lacks. */
  async #find(game: number, beetle: SeatId, spans: readonly Span[]): Promise<Beetle | undefined> {
    const { cache, code, ledger } = this.#parts;
    const { state, vault } = ledger.room;
    const key = `album ${code} ${state.commitment} ${game}`;
    const [, revision] = inkOf(vault.ink, game, beetle);
    const until = Math.max(...spans.map(([, end]) => end));
    let album = cache.get<Album>(key);
    while ((album?.beetles.get(beetle)?.revision ?? 0) < revision && (album?.seq ?? 0) < until) {
      const inked = Object.values(vault.ink.games[game] ?? {});
      const unread = album ? 0 : inked.reduce((sum, [bytes]) => sum + bytes, 0);
      album = await cache.fill(key, unread, async () => {
        const value = await this.#readOn(game, spans, cache.get<Album>(key));
        return { value, bytes: value.bytes };
      });
    }
    return album?.beetles.get(beetle);
  }

  async #readOn(game: number, spans: readonly Span[], begun?: Album): Promise<Album> {
    const { services, code } = this.#parts;
    const album = begun ?? { seq: 0, bytes: 0, beetles: new Map() };
    for (const [after, until] of spans) {
      for await (const page of readLog(services, code, [Math.max(after, album.seq), until])) {
        for (const { seq, drawings = [] } of page) {
          for (const drawing of drawings) if (drawing.game === game) paste(album, drawing);
          album.seq = seq;
        }
      }
      album.seq = Math.max(album.seq, until);
    }
    return album;
  }
}

function paste(album: Album, drawing: Drawing | DrawingName): void {
  const beetle = album.beetles.get(drawing.beetle) ?? { name: '', revision: 0, parts: new Map() };
  album.beetles.set(drawing.beetle, beetle);
  beetle.revision++;
  if ('name' in drawing) {
    album.bytes += drawing.name.length - beetle.name.length;
    beetle.name = drawing.name;
    return;
  }
  const { part, index, strokes } = drawing;
  const [place, json] = [`${part} ${index}`, JSON.stringify({ part, index, strokes })];
  album.bytes += json.length - (beetle.parts.get(place)?.json.length ?? -PART_BYTES);
  beetle.parts.set(place, { revision: beetle.revision, isBlank: strokes.length === 0, json });
}
