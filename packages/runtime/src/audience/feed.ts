import type { Commit } from '@beetle/engine';
import type { ServerMessages } from '@beetle/protocol';
import type { Services } from '../services.ts';

/** One object goes to all who are to have it, so a transport may keep its bytes with it. */
export type Message<Name extends keyof ServerMessages = keyof ServerMessages> = Name extends unknown
  ? {
      readonly name: Name;
      readonly payload: Parameters<ServerMessages[Name]>[0];
      encoded?: Uint8Array;
      deflated?: Uint8Array;
    }
  : never;

/** A client, as a room sees it. */
export interface Peer {
  send(message: Message): void;
  /** Drops it in a way that makes it connect again. */
  drop(): void;
}

export function broadcast(peers: Iterable<Peer>, message: Message): void {
  for (const peer of peers) peer.send(message);
}

/** Sends a room's commits to a group of peers, at once or after gathering them for a time. */
export class Feed {
  readonly #gatherMs: number;
  readonly #services: Services;
  readonly #members = new Set<Peer>();
  /** Peers whose snapshot already holds the first so many of the gathered commits. */
  readonly #newcomers = new Map<Peer, number>();
  #gathered: Commit[] = [];
  #cancel: (() => void) | undefined;

  constructor(gatherMs: number, services: Services) {
    this.#gatherMs = gatherMs;
    this.#services = services;
  }

  /** Call in the same tick as the peer's snapshot is taken. */
  add(peer: Peer): void {
    if (this.#gathered.length > 0) this.#newcomers.set(peer, this.#gathered.length);
    else this.#members.add(peer);
  }

  remove(peer: Peer): void {
    this.#newcomers.delete(peer);
    this.#members.delete(peer);
    if (this.#members.size === 0) this.flush();
  }

  push(commit: Commit): void {
    if (this.#members.size === 0) return;
    this.#gathered.push(commit);
    if (this.#gatherMs === 0 || commit.events.some(({ type }) => type === 'won')) this.flush();
    else this.#cancel ??= this.#services.setTimer(() => this.flush(), this.#gatherMs);
  }

  flush(): void {
    this.#cancel?.();
    this.#cancel = undefined;
    const commits = this.#gathered;
    if (commits.length === 0) return;
    this.#gathered = [];
    broadcast(this.#members, { name: 'commits', payload: commits });
    for (const [peer, seen] of this.#newcomers) {
      if (seen < commits.length) peer.send({ name: 'commits', payload: commits.slice(seen) });
      this.#members.add(peer);
      this.#newcomers.delete(peer);
    }
  }
}
