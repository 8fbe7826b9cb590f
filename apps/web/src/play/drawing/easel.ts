import { playsBeetle, type RoomEvent, type SeatId } from '@beetle/engine';
import { signal } from '@preact/signals';
import { storage } from '../../platform/storage.ts';
import type { RoomSession } from '../../room/session.ts';
import { Album } from './album.ts';
import { Drafts } from './drafts.ts';
import { isSameSpot, mayDraw, placeAt, type Sheet, type Spot, sheetOf, spotsOn } from './spots.ts';

/** Only the latest room's is kept. */
const KEY = 'easel';

/** What a reload brings back. */
interface Pose {
  /** The part on the pad. Null while the pad is shut. */
  readonly spot: Spot | null;
  /** The parts that are no longer offered, though they may be blank. */
  readonly passed: readonly Spot[];
  /** Who drew when they last had the pad, and so has it opened for them. */
  readonly keen: readonly SeatId[];
}

const AT_REST: Pose = { spot: null, passed: [], keen: [] };

function recalled({ code, view: { state } }: RoomSession): Pose {
  try {
    const { room, spot, passed, keen } = JSON.parse(storage.get(KEY) ?? '');
    if (room !== code || !state || !playsBeetle(state)) return AT_REST;
    const isRecent = spot?.game >= (state.game?.number ?? 0) - 1;
    return { spot: isRecent ? spot : null, passed: passed.filter(Boolean), keen: [...keen] };
  } catch {
    return AT_REST;
  }
}

/** Which part this device has on its pad, and which it still offers. It follows the dice. */
export class Easel {
  readonly #room: RoomSession;
  readonly #pose;
  readonly #stop: () => void;
  /** The parts that were won while the pad was open. */
  #queue: Spot[] = [];

  constructor(room: RoomSession) {
    this.#room = room;
    this.#pose = signal(recalled(room));
    this.#stop = room.onEvent((event) => this.#hear(event));
  }

  /** The part on the pad, for as long as this device may draw it. */
  get spot(): Spot | null {
    const { spot } = this.#pose.value;
    return spot && this.spotsOn(spot).some((each) => isSameSpot(each, spot)) ? spot : null;
  }

  /** The parts of a drawing that this device can draw now. */
  spotsOn(sheet: Sheet): Spot[] {
    const { state, you } = this.#room.view;
    return state && playsBeetle(state) && mayDraw(state, you, sheet) ? spotsOn(state, sheet) : [];
  }

  /** Those that are neither drawn nor passed. */
  offersOn(sheet: Sheet): Spot[] {
    const { passed } = this.#pose.value;
    const isPassed = (spot: Spot) => passed.some((each) => isSameSpot(each, spot));
    return this.spotsOn(sheet).filter((spot) => !isPassed(spot) && !this.isInked(spot));
  }

  isInked(spot: Spot): boolean {
    const page = this.#room.helper(Album).page(spot.game, spot.beetle);
    return !!page.strokes.get(placeAt(spot))?.length;
  }

  /** Opens the pad at a part, or else at a drawing's first blank one. */
  open(at: Sheet | Spot): void {
    const all = this.spotsOn(at);
    const spot = 'part' in at ? at : (all.find((each) => !this.isInked(each)) ?? all[0]);
    this.#room.helper(Drafts).hurry();
    if (spot) this.#strike({ spot });
  }

  /** Goes on to a part that was won meanwhile, unless this one was skipped. */
  done(): void {
    const next = this.#queue.filter((spot) =>
      this.offersOn(spot).some((each) => isSameSpot(each, spot)),
    );
    const { spot } = this;
    const drew = !!spot && this.isInked(spot);
    this.putAway();
    if (!drew || !next[0]) return;
    this.#queue = next.slice(1);
    this.open(next[0]);
  }

  putAway(): void {
    const { spot, passed, keen } = this.#pose.peek();
    if (!spot) return;
    const { game, beetle } = spot;
    const others = keen.filter((each) => each !== beetle);
    const drew = this.isInked(spot);
    this.#queue = [];
    this.#room.helper(Drafts).hurry();
    this.#strike({
      spot: null,
      passed: [
        ...passed.filter((each) => each.game === game),
        ...(drew ? [spot] : this.offersOn(spot)),
      ],
      keen: drew ? [...others, beetle] : others,
    });
  }

  close(): void {
    this.#stop();
  }

  /** The pad never opens over a shout or a menu, nor for a roll that the player did not make. */
  #hear(event: RoomEvent): void {
    const { state, you } = this.#room.view;
    // Nobody is led on through an old game's parts while a new one is played.
    if (event.type === 'started') this.#queue = [];
    if (event.type !== 'rolled' || !event.part || !you.seats.includes(event.seat)) return;
    if (!state || !playsBeetle(state) || state.phase !== 'playing') return;
    const sheet = sheetOf(state, event.seat);
    const spot = this.offersOn(sheet)
      .filter(({ part }) => part === event.part)
      .pop();
    if (!spot) return;
    if (this.spot) return void this.#queue.push(spot);
    // Where several people roll on one device at once, one pad would stop them all.
    const isCrowded = you.seats.length > 1 && state.kind === 'drive';
    const isWanted = this.#pose.peek().keen.includes(sheet.beetle) && !event.by && !isCrowded;
    if (isWanted && !document.querySelector('dialog[open]')) this.open(spot);
  }

  #strike(change: Partial<Pose>): void {
    this.#pose.value = { ...this.#pose.peek(), ...change };
    storage.set(KEY, JSON.stringify({ room: this.#room.code, ...this.#pose.peek() }));
  }
}
