import type { RoomService } from '@beetle/client';
import { type DrawnPart, drawingKey, type SeatId, type Stroke } from '@beetle/engine';
import { signal } from '@preact/signals';
import { placeOf, type Sketch } from '../../art/Figure.tsx';
import { type Strokes, sketchOf } from '../../art/ink/Ink.tsx';
import { askRoom } from '../../transport/rooms.ts';

const RETRY_MS = 3000;

/** What this device has of one beetle's drawing. A component that reads it is redrawn as it changes. */
export class Page {
  readonly #fetch: (after: number) => ReturnType<RoomService['drawing']>;
  readonly #stored = new Map<string, readonly Stroke[]>();
  readonly #unsent = new Map<string, readonly Stroke[]>();
  readonly #shown = signal<{ strokes: Strokes; sketch?: Sketch }>({ strokes: new Map() });
  readonly #name = signal('');
  #revision = 0;
  #news: string | null = null;
  #asked: string | null = null;
  #fetching = false;

  constructor(code: string, game: number, seat: SeatId) {
    this.#fetch = (after) =>
      askRoom(code, (rooms, its) => rooms.drawing(its, { game, seat, after, first: true }));
  }

  get strokes(): Strokes {
    return this.#shown.value.strokes;
  }

  get sketch(): Sketch | undefined {
    return this.#shown.value.sketch;
  }

  /** What its artist calls it. Empty for nothing. */
  get name(): string {
    return this.#name.value;
  }

  get revision(): number {
    return this.#revision;
  }

  /** Whether the room has said that it holds more than has been fetched. */
  get isBehind(): boolean {
    return this.#news !== this.#asked;
  }

  /** What the server holds of a part now. Null, after a pause, if it could not be asked. */
  async storedAt({ part, index }: DrawnPart): Promise<readonly Stroke[] | null> {
    return (await this.#catchUp()) ? (this.#stored.get(placeOf(part, index)) ?? []) : null;
  }

  /** Fetches what is new, unless it has asked since `news` last changed. Safe to call while rendering. */
  refresh(news: string): this {
    this.#news = news;
    if (this.isBehind && !this.#fetching) void this.#ask(news);
    return this;
  }

  /** What is drawn here lies over what was fetched, until the server has it. */
  lay({ part, index, strokes }: DrawnPart): void {
    this.#unsent.set(placeOf(part, index), strokes);
    this.#show();
  }

  settle({ part, index, strokes }: DrawnPart, wasStored: boolean): void {
    const place = placeOf(part, index);
    if (wasStored) this.#stored.set(place, strokes);
    if (this.#unsent.get(place) === strokes) this.#unsent.delete(place);
    this.#show();
  }

  /** Showing again makes whoever still shows it call `refresh`, with any later news. */
  async #ask(news: string): Promise<void> {
    this.#fetching = true;
    if (await this.#catchUp()) this.#asked = news;
    this.#fetching = false;
    this.#show();
  }

  async #catchUp(): Promise<boolean> {
    const answer = await this.#fetch(this.#revision);
    // Two requests may be answered out of order.
    if (answer.ok && answer.value.revision >= this.#revision) {
      const { parts, revision, name = '' } = answer.value;
      for (const { part, index, strokes } of parts) this.#stored.set(placeOf(part, index), strokes);
      this.#revision = revision;
      this.#name.value = name;
    }
    if (answer.ok || answer.code === 'not-found') return true;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return false;
  }

  #show(): void {
    const strokes = new Map([...this.#stored, ...this.#unsent]);
    this.#shown.value = { strokes, sketch: sketchOf(strokes) };
  }
}

/** A room's drawings. Each is fetched only once something asks to show it. */
export class Album {
  readonly #code: string;
  readonly #pages = new Map<string, Page>();

  constructor({ code }: { readonly code: string }) {
    this.#code = code;
  }

  /** `beetle` is the seat that it began in. */
  page(game: number, beetle: SeatId): Page {
    const key = drawingKey(game, beetle);
    const page = this.#pages.get(key) ?? new Page(this.#code, game, beetle);
    this.#pages.set(key, page);
    return page;
  }
}
