// A room with devices round it, and no sockets between: the server's own drafting, storing and
// reloading, and each page's own replica and dice check.
import {
  applyChange,
  CLOCK,
  createRoom,
  decide,
  followCommit,
  kindOf,
  RoomDice,
  SecretChain,
  vantageOf,
  youOf,
} from '@beetle/engine';
import { decodeEntry, draft, encodeEntry, Ledger, publicPart } from '@beetle/runtime';
import { Judge } from '../../apps/web/src/fairness/judge.ts';
import { EvidenceLog } from '../../apps/web/src/room/evidence.ts';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

class Device {
  #kept = new Map();

  constructor(name, world) {
    this.name = name;
    this.reload(world);
  }

  /** Only what the browser stored lasts. */
  reload(world) {
    const store = {
      get: (key) => this.#kept.get(key) ?? null,
      set: (...kept) => this.#kept.set(...kept),
    };
    this.evidenceLog = new EvidenceLog('ROOM', store);
    this.judge = new Judge();
    this.#takeSnapshot(world);
  }

  #takeSnapshot(world) {
    const holdings = world.youOf(this.name);
    this.lens = world.lensFor(this.name);
    this.seats = vantageOf(holdings);
    const state = this.lens?.state(world.state, this.seats) ?? world.state;
    this.view = overTheWire({ seq: world.ledger.seq, state });
    this.evidenceLog.see({ ...this.view, you: holdings }, []);
  }

  /** It takes its share of a commit as a lean page does, or a snapshot if its view is now another. */
  hear(world, commit, before) {
    if (world.lensFor(this.name) !== this.lens) return this.#takeSnapshot(world);
    const [were, now] = [this.seats, vantageOf(world.youOf(this.name))];
    if (`${now}` !== `${were}`) this.seats = now;
    const step = { before, events: commit.events, after: world.state };
    const share = this.lens ? this.lens.commit(step)(this.seats, were) : commit;
    if (!share) return;
    const sent = overTheWire({ ...commit, ...share });
    this.view = { seq: commit.seq, state: followCommit(this.view.state, sent) };
    this.evidenceLog.see({ ...this.view, you: world.youOf(this.name) }, [sent]);
  }
}

export class World {
  now = 1_000_000;
  /** Whether the hosts have been gone for the grace period. */
  hostAbsent = false;
  devices = [];
  #stored = [];
  #commands = 0;

  constructor(options, root) {
    const change = createRoom(options, 'device 0', root);
    this.#stored.push(encodeEntry({ seq: 1, at: this.now, ids: [], ...change }));
    this.restart();
    this.addDevice();
  }

  get state() {
    return this.ledger.room.state;
  }

  /** A host who is no stand-in. */
  get host() {
    const { hosts, standIns } = this.ledger.room.vault;
    return hosts.find((host) => !standIns.includes(host));
  }

  get entries() {
    return this.#stored.map((text, index) => decodeEntry(index + 1, text));
  }

  get commits() {
    return this.entries.map(publicPart);
  }

  /** Forgets all that was not stored. */
  restart() {
    const [first, ...rest] = this.entries;
    this.ledger = new Ledger(first, rest);
    const { root, length } = this.ledger.room.vault.chain;
    this.dice = new RoomDice(new SecretChain(root, length));
  }

  addDevice() {
    const device = new Device(`device ${this.devices.length}`, this);
    this.devices.push(device);
    return device.name;
  }

  youOf(name) {
    return youOf(this.ledger.room, name);
  }

  /** The view that a lean device has, if that is less than the whole room. */
  lensFor(name) {
    return kindOf(this.state).viewFor?.({ lean: true, holdings: this.youOf(name) }) ?? null;
  }

  /** What would come of a command, `later` ms from now. */
  ask(actor, command, later = 0) {
    return decide(this.ledger.room, command, { ...this.#context(actor), now: this.now + later });
  }

  /**
   * Sends `[actor, command]` pairs so that they share a commit. `onAccepted` is given each that is
   * accepted, in order, with its events and the room before and after.
   */
  send(batch, onAccepted) {
    const requests = batch.map(([actor, fields]) => {
      const command = { ...fields, id: `id ${this.#commands++}` };
      const device = this.devices.find(({ name }) => name === actor);
      const accepted = command.nonce && device.evidenceLog.offer(command.nonce, command.id);
      return { actor, command, accepted };
    });
    const next = requests.values();
    const { entry } = draft(
      this.ledger,
      requests,
      { now: this.now, full: false },
      (room, actor) => {
        const { command } = next.next().value;
        const decision = decide(room, command, this.#context(actor));
        if (decision.ok) {
          const after = applyChange(room, decision, this.now);
          onAccepted({ actor, command, events: decision.events, before: room, after });
        }
        return this.#context(actor);
      },
    );
    if (!entry) return;
    this.#stored.push(encodeEntry(entry));
    const before = this.state;
    this.ledger.add(entry);
    const commit = overTheWire(publicPart(entry));
    for (const device of this.devices) device.hear(this, commit, before);
    for (const { command, accepted } of requests) if (entry.ids.includes(command.id)) accepted?.();
  }

  #context(actor) {
    const { now, dice, hostAbsent } = this;
    return { actor, now, dice, awakeSince: 0, hostAbsent: actor !== CLOCK && hostAbsent };
  }
}
