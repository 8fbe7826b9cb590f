import { Audience } from './audience/audience.ts';
import type { Peer } from './audience/feed.ts';
import { Reactions } from './audience/reactions.ts';
import { Authority } from './authority.ts';
import type { Batcher } from './batcher.ts';
import type { Cache } from './cache.ts';
import { RoomClock } from './clock.ts';
import type { Limits } from './limits.ts';
import type { Checkpoints } from './log/checkpoints.ts';
import { Drawings } from './log/drawings.ts';
import type { Ledger } from './log/ledger.ts';
import { OldCommands } from './log/old-commands.ts';
import { RoomPresence, type Visitor } from './presence.ts';
import type { PresenceChannel, Services } from './services.ts';
import { RoomTimers } from './timers.ts';

/** What the rooms of one node share. */
export interface Shared {
  readonly services: Services;
  readonly batcher: Batcher;
  readonly limits: Limits;
  readonly cache: Cache;
}

/** A room that is in use at this node: its log, its presence, its timers and its audience, wired together. */
export class LiveRoom {
  readonly code: string;
  readonly ledger: Ledger;
  readonly presence: RoomPresence;
  readonly audience: Audience;
  readonly authority: Authority;
  readonly timers: RoomTimers;
  readonly oldCommands: OldCommands;
  readonly drawings: Drawings;
  readonly reactions: Reactions;
  readonly #channel: PresenceChannel | undefined;
  readonly #unwatch: () => void;
  #lost = false;

  constructor(code: string, ledger: Ledger, checkpoints: Checkpoints, shared: Shared) {
    const { services, batcher, limits, cache } = shared;
    const clock = new RoomClock(ledger, services, () => {
      this.timers.restart();
      this.audience.sendClock();
    });
    const presence = new RoomPresence(ledger, clock, services.takeOverAfterMs);
    const parts = { code, ledger, clock, presence, limits, cache, services };
    this.code = code;
    this.ledger = ledger;
    this.presence = presence;
    this.audience = new Audience(parts);
    this.oldCommands = new OldCommands(parts);
    this.drawings = new Drawings(parts);
    this.reactions = new Reactions(parts, (all) => this.audience.sendReactions(all));
    this.timers = new RoomTimers(parts, (request) => this.authority.submit(request));
    this.authority = new Authority(parts, batcher, {
      commit: (news) => {
        if (news.reseated) this.#onPresence();
        this.audience.sendCommit(news);
        checkpoints.saveIfDue(ledger);
      },
      idle: () => this.timers.update(),
      lost: () => {
        this.#lost = true;
        this.audience.dropAll();
      },
    });
    this.#unwatch = services.store.watch(code, this.authority);
    this.#channel = services.sharePresence?.(
      code,
      () => presence.own,
      (others) => {
        presence.hearOf(others);
        this.#onPresence();
      },
    );
  }

  /** The room has been deleted or cannot go on. Whoever opens it again will learn which. */
  get lost(): boolean {
    return this.#lost;
  }

  enter(peer: Peer, visitor: Visitor): void {
    const isHost = this.ledger.room.vault.hosts.includes(visitor.holder ?? '');
    if (isHost || this.presence.connections === 0) this.timers.payer = { address: visitor.address };
    this.presence.count(visitor, 1);
    this.audience.add(peer, visitor);
    this.#onCounted();
    if (this.#lost) peer.drop();
  }

  leave(peer: Peer, visitor: Visitor): void {
    this.presence.count(visitor, -1);
    this.audience.remove(peer, visitor);
    this.#onCounted();
  }

  /** Call once nobody is using it. */
  close(): void {
    this.#unwatch();
    this.reactions.close();
    this.#channel?.leave();
  }

  /** Timers and computer players run only while someone is connected. */
  #onCounted(): void {
    this.#channel?.changed();
    this.#onPresence();
    if (this.presence.connections <= 1) this.timers.update();
  }

  #onPresence(): void {
    this.presence.lookForHost();
    this.audience.sendPresenceSoon();
    // Only between games does a timer depend on who is here.
    if (this.ledger.room.state.phase === 'finished') this.timers.update();
  }
}
