import { kindOf } from '@beetle/engine';
import type { Reaction } from '@beetle/protocol';
import type { RoomParts } from '../room-parts.ts';
import type { ReactionChannel } from '../services.ts';

/** Reactions are gathered for this long, and a little longer for each peer that they must reach. */
const GATHER_MS = 100;
const MS_PER_PEER = 0.5;

/** Adds up those that are alike. */
export function gathered(reactions: Iterable<Reaction>): Reaction[] {
  const all = new Map<string, Reaction>();
  for (const each of reactions) gather(all, each);
  return [...all.values()];
}

function gather(all: Map<string, Reaction>, { seat, reaction, count: more = 1 }: Reaction): void {
  const key = `${seat} ${reaction}`;
  const before = all.get(key);
  const count = more + (before ? (before.count ?? 1) : 0);
  all.set(key, count > 1 ? { seat, reaction, count } : { seat, reaction });
}

/** Gathers a room's reactions, from this node and any others, so that a crowd costs a few messages. */
export class Reactions {
  readonly #parts: RoomParts;
  readonly #send: (reactions: readonly Reaction[]) => void;
  readonly #channel: ReactionChannel | undefined;
  /** Most rooms never have any. */
  #waiting: Record<'own' | 'all', Map<string, Reaction>> | undefined;
  #cancel: (() => void) | undefined;

  constructor(parts: RoomParts, send: (reactions: readonly Reaction[]) => void) {
    this.#parts = parts;
    this.#send = send;
    this.#channel = parts.services.shareReactions?.(parts.code, (heard) => {
      for (const each of heard) gather(this.#open().all, each);
    });
  }

  add(reaction: Reaction): void {
    const { state } = this.#parts.ledger.room;
    if (!kindOf(state).takesReactions?.(state)) return;
    const { own, all } = this.#open();
    gather(own, reaction);
    gather(all, reaction);
  }

  close(): void {
    this.#cancel?.();
    this.#channel?.leave();
  }

  #open() {
    if (this.#waiting) return this.#waiting;
    const { services, presence } = this.#parts;
    const [own, all] = [new Map<string, Reaction>(), new Map<string, Reaction>()];
    this.#waiting = { own, all };
    const flush = () => {
      this.#waiting = undefined;
      if (own.size > 0) this.#channel?.tell([...own.values()]);
      this.#send([...all.values()]);
    };
    this.#cancel = services.setTimer(flush, GATHER_MS + MS_PER_PEER * presence.connections);
    return this.#waiting;
  }
}
