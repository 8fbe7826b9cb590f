// A room with devices round it, and no sockets between: the server's own drafting, storing and
// reloading, and each page's own replica and dice check.
import {
  applyChange,
  applyCommit,
  CLOCK,
  createRoom,
  decide,
  holdingsOf,
  RoomDice,
  SecretChain,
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
  reload({ ledger }) {
    const store = {
      get: (key) => this.#kept.get(key) ?? null,
      set: (...kept) => this.#kept.set(...kept),
    };
    this.evidenceLog = new EvidenceLog('ROOM', store);
    this.judge = new Judge();
    this.view = overTheWire({ seq: ledger.seq, state: ledger.room.state });
    this.evidenceLog.see(this.view, []);
  }

  hear(commit) {
    this.view = { seq: commit.seq, state: applyCommit(this.view.state, commit) };
    this.evidenceLog.see(this.view, [commit]);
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
    return holdingsOf(this.state, this.ledger.room.vault, name);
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
    this.ledger.add(entry);
    const commit = overTheWire(publicPart(entry));
    for (const device of this.devices) device.hear(commit);
    for (const { command, accepted } of requests) if (entry.ids.includes(command.id)) accepted?.();
  }

  #context(actor) {
    const { now, dice, hostAbsent } = this;
    return { actor, now, dice, awakeSince: 0, hostAbsent: actor !== CLOCK && hostAbsent };
  }
}
