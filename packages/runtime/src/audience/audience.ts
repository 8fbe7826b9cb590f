import {
  type Holder,
  type Holdings,
  kindOf,
  LOG_VERSION,
  type RoomState,
  type View,
  vantageOf,
} from '@beetle/engine';
import type { Reaction } from '@beetle/protocol';
import type { News } from '../authority.ts';
import type { Visitor } from '../presence.ts';
import type { RoomParts } from '../room-parts.ts';
import { broadcast, Feed, type Peer } from './feed.ts';
import { gathered } from './reactions.ts';
import { ViewFeed } from './view-feed.ts';

/**
 * Presence is announced a moment after it changes, so a crowd arriving costs a few messages. It lists
 * every seat, so the moment is this long for each so many of them.
 */
const PRESENCE_MS = 300;
const PRESENCE_SEATS = 30;
/** More reactions at once than any screen has beetles for. */
const MOST_NAMED = 24;

const NOTHING: Holdings = { seats: [], host: false };

/** All the peers that hold one token in one room: usually one, but also a second tab. */
interface Device {
  peers: readonly Peer[];
  holdings: Holdings;
}

/** A peer that watches is treated as holding nothing, whatever token it showed. */
const holderOf = ({ holder, watching }: Visitor): Holder | null => (watching ? null : holder);

/** Everyone connected to one room at this node, and what each of them is sent. */
export class Audience {
  readonly #parts: RoomParts;
  readonly #peers = new Map<Peer, Visitor>();
  readonly #devices = new Map<Holder, Device>();
  readonly #players: Feed;
  readonly #spectators: Feed;
  /** The peers that are sent less than the whole room. */
  readonly #views = new Map<Peer, ViewFeed>();
  #cancelPresence: (() => void) | undefined;

  constructor(parts: RoomParts) {
    this.#parts = parts;
    const { batchMs } = kindOf(parts.ledger.room.state).tuning;
    this.#players = new Feed(batchMs.players, parts.services);
    this.#spectators = new Feed(batchMs.spectators, parts.services);
  }

  add(peer: Peer, visitor: Visitor): void {
    const holder = holderOf(visitor);
    const holdings = this.#parts.ledger.holdingsOf(holder);
    this.#peers.set(peer, visitor);
    if (holder !== null) {
      const peers = this.#devices.get(holder)?.peers.concat(peer) ?? [peer];
      this.#devices.set(holder, { peers, holdings });
    }
    this.#start(peer, visitor, holdings);
  }

  remove(peer: Peer, visitor: Visitor): void {
    const holder = holderOf(visitor);
    this.#peers.delete(peer);
    this.#stop(peer, visitor);
    if (this.#peers.size === 0) this.#forgetPresence();
    if (holder === null) return;
    const device = this.#devices.get(holder);
    if (device) device.peers = device.peers.filter((other) => other !== peer);
    if (!device?.peers.length) this.#devices.delete(holder);
  }

  /** What a connection may act for. */
  holdingsOf(visitor: Visitor): Holdings {
    return this.#devices.get(holderOf(visitor) ?? '')?.holdings ?? NOTHING;
  }

  /**
   * `you` goes first, so a client that sees its `join` confirmed already knows its seat. The next
   * commits that it is sent hold this one, which clients rely on to show the two together.
   */
  sendCommit(news: News): void {
    const changed = news.reseated ? this.#changedDevices() : [];
    const restarting = changed.flatMap((device) => this.#tell(device));
    this.#players.push(news.commit);
    this.#spectators.push(news.commit);
    if (this.#views.size > 0) this.#sendShares(news, changed);
    for (const [peer, visitor, holdings] of restarting) {
      this.#start(peer, visitor, holdings);
      for (const id of idsOf(news, visitor))
        peer.send({ name: 'reply', payload: { id, ok: true } });
    }
  }

  /** In a hall, all but a few are sent as counts. */
  sendReactions(all: readonly Reaction[]): void {
    const isNamed = ({ reaction }: Reaction, at: number) => at < MOST_NAMED || reaction === 'shout';
    const payload = gathered(
      all.map((each, at) => (isNamed(each, at) ? each : { ...each, seat: null })),
    );
    const others = [...this.#peers.keys()].filter((peer) => !this.#views.has(peer));
    broadcast(others, { name: 'reactions', payload });
    const { state } = this.#parts.ledger.room;
    const hearersIn = onceEach((view) =>
      all.map(({ seat, reaction }) => view.reaction(state, seat, reaction)),
    );
    for (const [peer, { view, seats }] of this.#views) {
      const heard = all.filter((_, at) => hearersIn(view)[at]?.(seats));
      if (heard.length > 0) peer.send({ name: 'reactions', payload: heard });
    }
  }

  sendPresenceSoon(): void {
    if (this.#peers.size === 0) return;
    const moments = Math.ceil(this.#parts.ledger.room.state.seats.length / PRESENCE_SEATS) || 1;
    this.#cancelPresence ??= this.#parts.services.setTimer(() => {
      this.#forgetPresence();
      const payload = this.#parts.presence.publicPart();
      broadcast(this.#peers.keys(), { name: 'presence', payload });
    }, PRESENCE_MS * moments);
  }

  sendClock(): void {
    this.flush();
    broadcast(this.#peers.keys(), { name: 'clock', payload: this.#parts.clock.read() });
  }

  flush(): void {
    this.#players.flush();
    this.#spectators.flush();
    for (const feed of this.#views.values()) feed.flush();
  }

  dropAll(): void {
    for (const peer of [...this.#peers.keys()]) peer.drop();
  }

  /** Sends the snapshot and starts the feed in one tick, so that no commit falls between them. */
  #start(peer: Peer, visitor: Visitor, holdings: Holdings): void {
    const { ledger, clock, services } = this.#parts;
    const { seq, room } = ledger;
    const [view, seats] = [this.#viewFor(visitor, holdings), vantageOf(holdings)];
    const state = view ? view.state(room.state, seats) : room.state;
    const payload = { seq, state, ...clock.read(), v: LOG_VERSION, build: services.build };
    peer.send({ name: 'snapshot', payload });
    peer.send({ name: 'you', payload: holdings });
    if (view) this.#views.set(peer, new ViewFeed(peer, services, { view, seats, seq }));
    else this.#wholeFeedOf(visitor).add(peer);
  }

  #stop(peer: Peer, visitor: Visitor): void {
    this.#views.get(peer)?.flush();
    if (!this.#views.delete(peer)) this.#wholeFeedOf(visitor).remove(peer);
  }

  #viewFor({ lean, watching }: Visitor, holdings: Holdings): View<RoomState> | null {
    const kind = kindOf(this.#parts.ledger.room.state);
    return kind.viewFor?.({ lean: lean && !watching, holdings }) ?? null;
  }

  #wholeFeedOf(visitor: Visitor): Feed {
    return holderOf(visitor) === null ? this.#spectators : this.#players;
  }

  #changedDevices(): Device[] {
    return [...this.#devices].flatMap(([holder, device]) => {
      const holdings = this.#parts.ledger.holdingsOf(holder);
      if (JSON.stringify(holdings) === JSON.stringify(device.holdings)) return [];
      device.holdings = holdings;
      return device;
    });
  }

  /** Sends a device its new holdings. A peer for which they mean another view is stopped instead, and returned. */
  #tell({ peers, holdings }: Device): (readonly [Peer, Visitor, Holdings])[] {
    return peers.flatMap((peer) => {
      const visitor = this.#peers.get(peer);
      if (visitor && this.#viewFor(visitor, holdings) !== (this.#views.get(peer)?.view ?? null)) {
        this.#players.flush();
        this.#stop(peer, visitor);
        return [[peer, visitor, holdings] as const];
      }
      peer.send({ name: 'you', payload: holdings });
      return [];
    });
  }

  #sendShares(news: News, changed: readonly Device[]): void {
    const { commit, before } = news;
    const step = { before, events: commit.events, after: this.#parts.ledger.room.state };
    const sharesIn = onceEach((view) => view.commit(step));
    // On a poor wifi, the winning roll's answer must not queue behind the whole hall's scores.
    const senders = news.accepted.flatMap(({ actor }) => this.#devices.get(actor)?.peers ?? []);
    for (const peer of new Set([...senders, ...this.#views.keys()])) {
      const feed = this.#views.get(peer);
      if (!feed) continue;
      const were = feed.seats;
      const device = changed.find(({ peers }) => peers.includes(peer));
      if (device) feed.seats = vantageOf(device.holdings);
      feed.push(commit, sharesIn(feed.view)(feed.seats, were), idsOf(news, this.#peers.get(peer)));
    }
  }

  #forgetPresence(): void {
    this.#cancelPresence?.();
    this.#cancelPresence = undefined;
  }
}

const idsOf = ({ accepted }: News, visitor: Visitor | undefined): string[] =>
  accepted.flatMap(({ actor, command }) => (actor === visitor?.holder && command.id) || []);

/** Does for each view, when first asked, the work that all of its viewers share. */
function onceEach<Work extends object>(work: (view: View<RoomState>) => Work) {
  const done = new Map<View<RoomState>, Work>();
  return (view: View<RoomState>): Work => {
    const result = done.get(view) ?? work(view);
    done.set(view, result);
    return result;
  };
}
