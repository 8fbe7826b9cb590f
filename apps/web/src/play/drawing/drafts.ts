import { artistOf, type Drawing, drawingKey, playsBeetle, type Stroke } from '@beetle/engine';
import type { RefusalReason } from '@beetle/protocol';
import { effect, untracked } from '@preact/signals';
import { placeOf } from '../../art/Figure.tsx';
import { storage } from '../../platform/storage.ts';
import type { RefusedDrawing, RoomSession } from '../../room/session.ts';
import { drawnKey } from '../../room/work.ts';
import { Album } from './album.ts';
import { withChange } from './strokes.ts';

/** A part is sent whole, so the strokes of one flourish go together, and a large part less often. */
const PAUSE_MS = 500;
const PAUSE_MS_PER_NUMBER = 1.5;
/** How long drafts wait before a server whose disk was nearly full is asked again. */
const LOW_DISK_MS = 60_000;

interface Draft extends Drawing {
  /** What the part showed, if it was begun before all of it had been fetched. Sent whole, it would wipe the rest. */
  readonly seen?: readonly Stroke[] | undefined;
  /** It is not sent again, and stays until it is drawn on or discarded. */
  readonly refusal?: RefusalReason | undefined;
}

/**
 * What has been drawn here and not yet stored. Each part is kept on the device under a key of its
 * own, so it outlasts a reload, and another tab draws on top of it.
 */
export class Drafts {
  readonly #room: RoomSession;
  readonly #album: Album;
  readonly #prefix: string;
  readonly #stops: (() => void)[];
  /** By key, the latest of each part, from any tab. */
  readonly #drafts = new Map<string, Draft>();
  /** The keys that this tab is to send, in order. */
  readonly #owed = new Set<string>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #sending = false;
  #closed = false;

  constructor(room: RoomSession) {
    this.#room = room;
    this.#album = room.helper(Album);
    this.#prefix = drawnKey(room.code);
    this.#refile(`drafts:${room.code}`);
    this.#recall();
    for (const key of this.#drafts.keys()) this.#owed.add(key);
    this.#stops = [
      storage.watch(this.#prefix, () => this.#recall()),
      effect(() => void (this.#isAllowed() && untracked(() => this.#sendSoon()))),
    ];
  }

  /** Returns false if the server may hold strokes of this part that are not on the screen yet. */
  add(drawing: Draft): boolean {
    const key = this.#keyOf(drawing);
    const earlier = this.#drafts.get(key);
    const page = this.#pageOf(drawing);
    const shown = page.strokes.get(placeOf(drawing.part, drawing.index)) ?? [];
    const seen = earlier ? earlier.seen : page.isBehind ? shown : undefined;
    this.#keep(key, { ...drawing, seen });
    this.#owed.delete(key);
    this.#owed.add(key);
    this.#sendSoon();
    return !seen;
  }

  /** Sends what is waiting now, as its artist has finished. */
  hurry(): void {
    if (this.#sending) return;
    clearTimeout(this.#timer);
    this.#send();
  }

  close(): void {
    for (const stop of this.#stops) stop();
    clearTimeout(this.#timer);
    this.#closed = this.#sending = true;
  }

  /** Version 1.1.0 kept all of a room's in one list. */
  #refile(listKey: string): void {
    const list = parsed(storage.get(listKey));
    for (const draft of Array.isArray(list) ? list.filter(isDrawing) : []) {
      storage.set(this.#keyOf(draft), JSON.stringify(draft));
    }
    storage.remove(listKey);
  }

  /** Catches up with what the device keeps. Anything damaged is dropped, and the server checks the rest. */
  #recall(): void {
    const keys = storage.keys(this.#prefix);
    for (const key of keys) {
      const draft = parsed(storage.get(key));
      if (!isDrawing(draft)) storage.remove(key);
      else if (!this.#isKept(key, this.#drafts.get(key))) this.#lay(key, draft);
    }
    for (const [key, draft] of this.#drafts) {
      if (keys.includes(key) || (this.#owed.has(key) && !draft.refusal)) continue;
      this.#settle(key, draft, false);
    }
  }

  /** While the host has drawing off, drafts wait. */
  #isAllowed(): boolean {
    const { state } = this.#room.view;
    return !!state && playsBeetle(state) && state.settings.drawing;
  }

  #next(): [string, Draft] | null {
    if (!this.#isAllowed()) return null;
    for (const key of this.#owed) {
      const draft = this.#drafts.get(key);
      if (draft && !draft.refusal && !this.#isRemoved(draft)) return [key, draft];
    }
    return null;
  }

  /** A host can undo a removal, so its drafts wait too. */
  #isRemoved(draft: Drawing): boolean {
    const removed = this.#room.view.state?.removed ?? [];
    return removed.some(({ id, into }) => !into && id === this.#seatFor(draft));
  }

  #sendSoon(): void {
    const [, draft] = this.#next() ?? [];
    if (!draft || this.#sending || this.#timer) return;
    const numbers = draft.strokes.reduce((sum, { points }) => sum + points.length, 0);
    // Once a game is over there is no roll to keep out of the way of, and others are looking.
    const isOver = this.#room.view.state?.phase !== 'playing';
    const pause = isOver ? 0 : PAUSE_MS + numbers * PAUSE_MS_PER_NUMBER;
    this.#timer = setTimeout(() => this.#send(), pause);
  }

  /** One at a time, so that a long spell offline does not come back as a flood ahead of a roll. */
  #send(): void {
    this.#timer = undefined;
    const next = this.#next();
    if (!next) return;
    const [key, draft] = next;
    const { seen, ...drawing } = draft;
    const seat = this.#seatFor(draft);
    this.#sending = true;
    if (seen) return void this.#merge(key, draft);
    this.#room.act({ ...drawing, type: 'draw', seat }, (outcome) => {
      if (['closed', 'refused'].includes(this.#room.view.status)) return;
      this.#sending = false;
      if (!outcome.ok && outcome.code === 'low-disk') {
        this.#timer = setTimeout(() => this.#send(), LOW_DISK_MS);
        return;
      }
      // A hand-back, a removal or a setting may have crossed it on the way.
      const hasMoved = seat !== this.#seatFor(draft) || this.#isRemoved(draft);
      const isEarly = !outcome.ok && (outcome.code === 'drawing-off' || hasMoved);
      if (outcome.ok) this.#settle(key, draft, true);
      else if (!isEarly && this.#drafts.get(key) === draft)
        this.#keep(key, { ...draft, refusal: outcome });
      if (!isEarly && [...this.#owed].some((other) => other !== key)) this.#send();
      else this.#sendSoon();
    });
  }

  /** Fills in what a draft was begun without, so that it can be sent. */
  async #merge(key: string, begun: Draft): Promise<void> {
    const stored = await this.#pageOf(begun).storedAt(begun);
    if (this.#closed) return;
    const { seen, ...drawing } = this.#drafts.get(key) ?? begun;
    if (stored && seen) {
      this.#keep(key, { ...drawing, strokes: withChange(stored, seen, drawing.strokes) });
    }
    this.#sending = false;
    this.#sendSoon();
  }

  #settle(key: string, draft: Drawing, wasStored: boolean): void {
    this.#pageOf(draft).settle(draft, wasStored);
    if (this.#drafts.get(key) !== draft) return;
    this.#drafts.delete(key);
    this.#owed.delete(key);
    if (this.#isKept(key, draft)) storage.remove(key);
    this.#listRefused();
  }

  /** One entry for each beetle, however many of its parts were refused. */
  #listRefused(): void {
    const refused = [...this.#drafts].filter(([, { refusal }]) => refusal);
    if (refused.length + this.#room.refusedDrawings.peek().length === 0) return;
    const beetles = new Map<string, RefusedDrawing>();
    for (const [, { game, beetle, refusal }] of refused) {
      const parts = refused.filter(([, part]) => part.game === game && part.beetle === beetle);
      if (!refusal) continue;
      beetles.set(drawingKey(game, beetle), {
        game,
        seat: beetle,
        refusal,
        sendAgain: () => {
          for (const [, draft] of parts) this.add({ ...draft, refusal: undefined });
        },
        discard: () => {
          for (const [key, draft] of parts) this.#settle(key, draft, false);
        },
      });
    }
    this.#room.refusedDrawings.value = [...beetles.values()];
  }

  /** Its player may have changed seat since it was drawn. */
  #seatFor({ game, beetle }: Drawing) {
    const { state } = this.#room.view;
    return (state && playsBeetle(state) && artistOf(state, game, beetle)) || beetle;
  }

  #keep(key: string, draft: Draft): void {
    storage.set(key, JSON.stringify(draft));
    this.#lay(key, draft);
  }

  #lay(key: string, draft: Drawing): void {
    this.#drafts.set(key, draft);
    this.#pageOf(draft).lay(draft);
    this.#listRefused();
  }

  #isKept(key: string, draft: Drawing | undefined): boolean {
    return storage.get(key) === JSON.stringify(draft);
  }

  #keyOf({ game, beetle, part, index }: Drawing): string {
    return `${this.#prefix}${game} ${beetle} ${part} ${index}`;
  }

  #pageOf({ game, beetle }: Drawing) {
    return this.#album.page(game, beetle);
  }
}

function parsed(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return null;
  }
}

function isDrawing(value: unknown): value is Draft {
  const { strokes, seen = [] } = (value ?? {}) as Partial<Draft>;
  return areStrokes(strokes) && areStrokes(seen);
}

function areStrokes(strokes: unknown): boolean {
  return Array.isArray(strokes) && strokes.every((stroke) => Array.isArray(stroke?.points));
}
