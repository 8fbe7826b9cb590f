import { refuse as refuseByRule } from '@beetle/engine';
import {
  idOf,
  type Outcome,
  parseCommand,
  parseHandshake,
  parseReaction,
  type Refusal,
  refuse,
} from '@beetle/protocol';
import type { Peer } from './audience/feed.ts';
import type { LiveRoom } from './live-room.ts';
import type { Visitor } from './presence.ts';
import type { Lease, Rooms } from './rooms.ts';
import { UnreadableLog } from './store/store.ts';

const MAX_SPECTATORS = 5000;
/** Quicker than a thumb. A connection's reactions past this rate are dropped. */
const REACTION_MS = 150;
const REACTION_BURST = 6;

/**
 * Reads a handshake and opens its room. `mayLearn` says whether the caller may be told if a code is
 * a room's. Rejects only for a fault that may pass.
 */
export async function admit(
  rooms: Rooms,
  input: unknown,
  mayLearn: (code: string, found: boolean) => Promise<boolean> = async () => true,
): Promise<PeerSession | Refusal> {
  const handshake = parseHandshake(input);
  if (!handshake.ok) return handshake;
  const { room, token, watch = false, lean = false } = handshake.value;
  const holder = token === undefined ? null : rooms.holderOf(token);
  let lease: Lease | null;
  try {
    lease = await rooms.open(room);
  } catch (error) {
    if (error instanceof UnreadableLog) return refuse('room-unreadable', error.message);
    throw error;
  }
  const told = await mayLearn(room, lease !== null);
  if (!lease) return refuse(told ? 'no-room' : 'rate-limited');
  const visitor = { holder, watching: watch || holder === null, lean };
  const refusal = refusalOf(lease.room, visitor, told);
  if (refusal) lease.release();
  return refusal ?? new PeerSession(rooms, lease, visitor);
}

/**
 * Whoever holds a seat or the host role always gets back in, whatever others have been doing.
 * Spectators and tokens without a seat are capped apart, so a crowd cannot keep a player out.
 */
function refusalOf({ ledger, presence }: LiveRoom, visitor: Visitor, mayLearn: boolean) {
  const { seats, host } = ledger.holdingsOf(visitor.holder);
  if (host || seats.length > 0) return null;
  if (!mayLearn) return refuse('rate-limited');
  const alike = visitor.watching ? presence.watching : presence.connections - presence.watching;
  return alike < MAX_SPECTATORS ? null : refuse('too-many-spectators');
}

/** One client's time in one room, which it keeps in memory from admission until `close`. */
export class PeerSession {
  readonly ok = true;
  readonly #rooms: Rooms;
  readonly #lease: Lease;
  readonly #visitor: Visitor;
  #peer: Peer | undefined;
  #closed = false;
  /** When its reactions so far would have been sent at the steady rate. */
  #reactedUntil = 0;

  constructor(rooms: Rooms, lease: Lease, visitor: Visitor) {
    this.#rooms = rooms;
    this.#lease = lease;
    this.#visitor = visitor;
  }

  /** Sends the peer a snapshot, and all that follows it. */
  start(peer: Peer): void {
    this.#peer = peer;
    this.#lease.room.enter(peer, this.#visitor);
  }

  /** Queues a command for the next pass, or refuses it at once. Never throws. */
  command(input: unknown): void {
    try {
      const refusal = this.#submit(input);
      if (refusal) this.reply(input, refusal);
    } catch (error) {
      this.#rooms.services.meter.failed(error);
      this.reply(input, refuse('unavailable'));
    }
  }

  /** Only a malformed reaction, or one for another's seat, is answered. */
  react(input: unknown): void {
    const { audience, reactions } = this.#lease.room;
    const { holder, watching } = this.#visitor;
    const now = this.#rooms.services.uptime();
    if (this.#reactedUntil - now >= REACTION_MS * REACTION_BURST) return;
    this.#reactedUntil = Math.max(now, this.#reactedUntil) + REACTION_MS;
    const parsed = parseReaction(input);
    const seat = parsed.ok ? parsed.value.seat : null;
    if (!parsed.ok) this.reply(input, parsed);
    else if (seat === null || (!watching && audience.holds(holder, seat)))
      reactions.add(parsed.value);
    else this.reply(input, refuseByRule('not-your-seat'));
  }

  reply(input: unknown, outcome: Outcome): void {
    if (!outcome.ok) this.#rooms.services.meter.refused(outcome.code);
    this.#peer?.send({ name: 'reply', payload: { id: idOf(input), ...outcome } });
  }

  /** Closing twice, or without starting, is harmless. */
  close(): void {
    if (this.#peer && !this.#closed) this.#lease.room.leave(this.#peer, this.#visitor);
    this.#closed = true;
    this.#lease.release();
  }

  #submit(input: unknown): Refusal | null {
    const { holder, watching } = this.#visitor;
    const { audience, authority, oldCommands } = this.#lease.room;
    const parsed = parseCommand(input);
    if (!parsed.ok) return parsed;
    if (holder === null || watching) return refuse('spectator');
    if (this.#rooms.stopping) return refuse('unavailable');
    if (!audience.maySend(holder)) return refuse('rate-limited');
    const reply = (outcome: Outcome) => {
      const later = outcome.ok ? null : oldCommands.reconsider(parsed.value, outcome);
      if (later === null) this.reply(input, outcome);
      else void later.then((answer) => this.reply(input, answer));
    };
    authority.submit({ command: parsed.value, actor: holder, reply });
    return null;
  }
}
