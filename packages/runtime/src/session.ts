import { isRecord, refuse as refuseByRule } from '@beetle/engine';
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
import type { Payer } from './draft.ts';
import { payerOf } from './limits.ts';
import type { LiveRoom } from './live-room.ts';
import type { Visitor } from './presence.ts';
import type { Lease, Rooms } from './rooms.ts';
import { UnreadableLog } from './store/store.ts';

const MAX_SPECTATORS = 5000;
/** Quicker than a thumb. A connection's reactions past this rate are dropped. */
const REACTION_MS = 150;
const REACTION_BURST = 6;
/** A token, a nonce or a name that is accepted is no longer. */
const SHORT_TEXT = 256;
/** More than a table has. Such a room's snapshot takes a turn of its own. */
const MANY_SEATS = 12;

/**
 * Reads a handshake and opens its room. `mayLearn` says whether the caller may be told if a code is
 * a room's. Rejects only for a fault that may pass.
 */
export async function admit(
  rooms: Rooms,
  input: unknown,
  address = '',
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
  if (lease && lease.room.ledger.room.state.joins > MANY_SEATS) await rooms.services.nextTurn();
  const told = await mayLearn(room, lease !== null);
  if (!lease) return refuse(told ? 'no-room' : 'rate-limited');
  const visitor = { holder, watching: watch || holder === null, lean, address };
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

/** Whether a message holds a list or long text, which can take a thousand times a roll's work to check. */
const isBulky = (input: unknown): boolean =>
  isRecord(input) &&
  Object.values(input).some((value) =>
    typeof value === 'string' ? value.length > SHORT_TEXT : value && typeof value === 'object',
  );

/** One client's time in one room, which it keeps in memory from admission until `close`. */
export class PeerSession {
  readonly ok = true;
  readonly #rooms: Rooms;
  readonly #lease: Lease;
  readonly #visitor: Visitor;
  #peer: Peer | undefined;
  #closed = false;
  /** Commands that have not been looked at yet, in order. */
  readonly #inbox: unknown[] = [];
  #unanswered = 0;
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

  /** Queues a command for a pass, or refuses it. Never throws. */
  command(input: unknown): void {
    const { limits, services } = this.#rooms;
    if (this.#unanswered > 0 && limits.isCrowded(this.#visitor.address)) {
      this.reply(input, refuse('rate-limited'));
      return;
    }
    this.#count(1);
    if (this.#inbox.length === 0 && !(services.rateLimit && isBulky(input))) this.#take(input);
    else if (this.#inbox.push(input) === 1) void this.#readInbox();
  }

  /** Only a malformed reaction, or one for another's seat, is answered. */
  react(input: unknown): void {
    const { audience, reactions } = this.#lease.room;
    const now = this.#rooms.services.uptime();
    if (this.#reactedUntil - now >= REACTION_MS * REACTION_BURST) return;
    this.#reactedUntil = Math.max(now, this.#reactedUntil) + REACTION_MS;
    const parsed = parseReaction(input);
    const seat = parsed.ok ? parsed.value.seat : null;
    if (!parsed.ok) this.reply(input, parsed);
    else if (seat === null || audience.holdingsOf(this.#visitor).seats.includes(seat))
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

  /** A bulky command waits its turn among all clients', and those behind it wait too. */
  async #readInbox(): Promise<void> {
    while (this.#inbox.length > 0) {
      if (!this.#closed) await this.#rooms.services.nextTurn();
      do {
        const input = this.#inbox.shift();
        if (this.#closed) this.#count(-1);
        else this.#take(input);
      } while (this.#inbox.length > 0 && !isBulky(this.#inbox[0]));
    }
  }

  #take(input: unknown): void {
    const { limits, services } = this.#rooms;
    const { code, audience } = this.#lease.room;
    const payer = payerOf(this.#visitor.address, code, audience.holdingsOf(this.#visitor));
    const began = services.uptime();
    try {
      const refusal = limits.mayWork(payer) ? this.#submit(input, payer) : refuse('rate-limited');
      if (refusal) this.#answer(input, refusal);
    } catch (error) {
      services.meter.failed(error);
      this.#answer(input, refuse('unavailable'));
    }
    limits.worked(payer, services.uptime() - began);
  }

  #submit(input: unknown, payer: Payer): Refusal | null {
    const { holder, watching } = this.#visitor;
    const { code, audience, authority, oldCommands } = this.#lease.room;
    const parsed = parseCommand(input);
    if (!parsed.ok) return parsed;
    if (holder === null || watching) return refuse('spectator');
    if (this.#rooms.stopping) return refuse('unavailable');
    const holdings = audience.holdingsOf(this.#visitor);
    if (!this.#rooms.limits.maySend(code, holder, holdings)) return refuse('rate-limited');
    const command = parsed.value;
    const reply = (outcome: Outcome) => {
      const later = outcome.ok ? null : oldCommands.reconsider(command, outcome, payer);
      if (later === null) this.#answer(command, outcome);
      else void later.then((answer) => this.#answer(command, answer));
    };
    authority.submit({ command, actor: holder, payer, reply, stored: () => this.#count(-1) });
    return null;
  }

  #answer(input: unknown, outcome: Outcome): void {
    this.#count(-1);
    this.reply(input, outcome);
  }

  #count(change: 1 | -1): void {
    this.#unanswered += change;
    this.#rooms.limits.countWaiting(this.#visitor.address, change);
  }
}
