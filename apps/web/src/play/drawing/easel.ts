import {
  countOf,
  drawingKey,
  firstSeatOf,
  PARTS,
  type Part,
  type Player,
  type PlayState,
  playerOf,
  playsBeetle,
  type RoomEvent,
  type SeatId,
  type Stroke,
  tablesIn,
} from '@beetle/engine';
import { signal } from '@preact/signals';
import { placeOf } from '../../art/Figure.tsx';
import { storage } from '../../platform/storage.ts';
import type { RoomSession } from '../../room/session.ts';
import { Album } from './album.ts';
import { Drafts } from './drafts.ts';
import { type Point, withStroke } from './strokes.ts';

const INVITED_MS = 4000;
const INKING_MS = 7000;
/** Whether anyone has ever drawn on this device. Until then, a new part is only offered. */
const KEEN = 'draws';

/** One part of one of this device's beetles. */
export interface Spot {
  readonly game: number;
  readonly seat: SeatId;
  /** The seat that the beetle began in. */
  readonly beetle: SeatId;
  readonly part: Part;
  readonly index: number;
}

interface Pose {
  /** The part that a stroke goes to. */
  readonly spot: Spot | null;
  /** `invited` just after a part is won, and `inking` while the outline and the pens are out. */
  readonly mood: 'resting' | 'invited' | 'inking';
  /** It is not for a stroke that began from afar, under which nothing may move. */
  readonly near: boolean;
}

const PUT_AWAY: Pose = { spot: null, mood: 'resting', near: false };

export function spotsOf(game: number, player: Player): Spot[] {
  const whose = { game, seat: player.seat, beetle: firstSeatOf(player) };
  return PARTS.flatMap((part) =>
    Array.from({ length: countOf(player.parts, part) }, (_, index) => ({ ...whose, part, index })),
  );
}

export const placeAt = ({ part, index }: Spot): string => placeOf(part, index);

const playerIn = (state: PlayState, seat: SeatId): Player | undefined =>
  tablesIn(state).flatMap((table) => playerOf(table, seat) ?? [])[0];

/** Whether a player has anything to draw on. */
export const mayDraw = ({ settings, gallery, game }: PlayState, player: Player): boolean =>
  settings.drawing &&
  spotsOf(0, player).length > 0 &&
  !gallery.hidden[drawingKey(game?.number ?? 0, firstSeatOf(player))];

/** What this device is drawing, and with what. It follows the dice, so there is no mode to find. */
export class Easel {
  readonly colour = signal(0);
  readonly #room: RoomSession;
  readonly #pose = signal(PUT_AWAY);
  readonly #stop: () => void;
  #undoes: { readonly spot: Spot; readonly strokes: readonly Stroke[] }[] = [];
  /** While the pen is down: what has happened since, to be taken up when it lifts. */
  #held: { next?: Pose } | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(room: RoomSession) {
    this.#room = room;
    this.#stop = room.onEvent((event) => this.#hear(event));
  }

  get pose(): Pose {
    return this.#pose.value;
  }

  /** The spot that a player's next stroke goes to: the chosen one, or else their newest part. */
  spotFor(state: PlayState, player: Player): Spot | undefined {
    const { spot } = this.pose;
    const spots = spotsOf(state.game?.number ?? 0, player);
    const gains = tablesIn(state).flatMap(({ recent }) => recent);
    const newest = gains.find(({ seat, part }) => seat === player.seat && part)?.part;
    return (
      spots.find((each) => JSON.stringify(each) === JSON.stringify(spot)) ??
      spots.filter(({ part }) => part === newest).pop() ??
      spots[0]
    );
  }

  choose(spot: Spot): void {
    this.#strike({ spot, mood: 'inking', near: true });
  }

  penDown(): void {
    clearTimeout(this.#timer);
    this.#held = {};
  }

  /** Call once a touch has turned out to be a stroke. */
  begin(spot: Spot): void {
    const { mood, near, spot: before } = this.#pose.peek();
    this.#pose.value = {
      spot,
      mood: 'inking',
      near: near && mood === 'inking' && before?.seat === spot.seat,
    };
  }

  penUp(stroke?: { readonly spot: Spot; readonly path: readonly Point[] }): void {
    const next = this.#held?.next;
    this.#held = null;
    if (stroke) {
      storage.set(KEEN, 'true');
      const { spot, path } = stroke;
      this.#change(spot, withStroke(this.strokesAt(spot), this.colour.peek(), path));
    }
    this.#strike(next ?? this.#pose.peek());
  }

  strokesAt(spot: Spot): readonly Stroke[] {
    const page = this.#room.helper(Album).page(spot.game, spot.beetle);
    return page.strokes.get(placeAt(spot)) ?? [];
  }

  /** Takes back the last change to a part, or after a reload its last stroke. */
  undo(spot: Spot): void {
    const last = this.#undoes
      .filter((each) => JSON.stringify(each.spot) === JSON.stringify(spot))
      .pop();
    this.#undoes = this.#undoes.filter((each) => each !== last);
    this.#store(spot, last?.strokes ?? this.strokesAt(spot).slice(0, -1));
    this.stir();
  }

  rubOut(spot: Spot): void {
    this.#change(spot, []);
    this.stir();
  }

  /** Keeps the pens out for a while longer. */
  stir(): void {
    this.#strike(this.#pose.peek());
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#stop();
  }

  #change(spot: Spot, strokes: readonly Stroke[]): void {
    const thisGame = this.#undoes.filter((each) => each.spot.game === spot.game);
    const before = { spot, strokes: this.strokesAt(spot) };
    // Going back to a part that had not all arrived would wipe the rest.
    this.#undoes = this.#store(spot, strokes) ? [...thisGame, before] : [];
  }

  #store({ seat: _, ...part }: Spot, strokes: readonly Stroke[]): boolean {
    return this.#room.helper(Drafts).add({ ...part, strokes });
  }

  /** A part that this device wins is the next to draw. On a shared one, any roll moves the pencil on. */
  #hear(event: RoomEvent): void {
    const { state, you } = this.#room.view;
    const pose = this.#pose.peek();
    if (event.type === 'started') this.#strike(PUT_AWAY);
    if (event.type !== 'rolled' || !you.seats.includes(event.seat)) return;
    const player = state && playsBeetle(state) && playerIn(state, event.seat);
    if (!player || !state.game || !mayDraw(state, player)) return;
    const spot = spotsOf(state.game.number, player)
      .filter(({ part }) => part === event.part)
      .pop();
    if (spot) this.#strike({ spot, mood: storage.get(KEEN) ? 'inking' : 'invited', near: true });
    else if (pose.spot?.seat !== event.seat && !event.by) this.#strike(PUT_AWAY);
  }

  #strike(pose: Pose): void {
    if (this.#held) {
      this.#held.next = pose;
      return;
    }
    this.#pose.value = pose;
    clearTimeout(this.#timer);
    if (pose.mood === 'resting') return;
    const ignored = pose.mood === 'invited';
    const rest = () => this.#strike(ignored ? PUT_AWAY : { ...pose, mood: 'resting' });
    this.#timer = setTimeout(rest, ignored ? INVITED_MS : INKING_MS);
  }
}
