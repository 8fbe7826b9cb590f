import { setTimeout as sleep } from 'node:timers/promises';
import { inWaves } from '@beetle/client/testing/waits';
import { type Contender, PLAYERS, type Table } from './contender.ts';
import { type Subject, withDataFolder } from './subject.ts';

/** What happened in one stretch of time. */
interface Stretch {
  readonly seconds: number;
  readonly cpuMicros: number;
  /** On the event loop's thread alone. */
  readonly loopMicros: number;
  readonly rolls: number;
  /** From each tap until all four players had heard, in milliseconds. */
  readonly delays: readonly number[];
}

interface Seated {
  table?: Table;
  heard: number;
  /** When the roll under way was sent. Null if none is. */
  sentAt: number | null;
}

/** Tables on a fresh server, and ways to make them roll. */
export class Load {
  readonly servers: readonly Subject[];
  readonly #rooms: Seated[] = [];
  #delays: number[] = [];
  #flatOut = false;

  private constructor(servers: readonly Subject[]) {
    this.servers = servers;
  }

  /** Starts the contender, seats the rooms, runs the trial, and clears everything away. */
  static on<Result>(
    contender: Contender,
    rooms: number,
    trial: (load: Load) => Promise<Result>,
  ): Promise<Result> {
    return withDataFolder(async (data) => {
      const load = new Load(await contender.start(data));
      try {
        await load.seat(contender, rooms);
        return await trial(load);
      } finally {
        for (const table of load.tables) table.close();
        // A client whose server goes before its goodbye may print an error.
        await sleep(500);
        await Promise.all(load.servers.map((server) => server.stop()));
      }
    });
  }

  get tables(): Table[] {
    return this.#rooms.flatMap(({ table }) => table ?? []);
  }

  async seat({ openTable }: Contender, rooms: number): Promise<void> {
    const bases = this.servers.map(({ base }) => base);
    await inWaves(rooms, async () => {
      const room: Seated = { heard: 0, sentAt: null };
      this.#rooms.push(room);
      room.table = await openTable(bases, () => this.#hear(room));
    });
  }

  /** The rooms roll in rotation, evenly spaced. One that is still waiting misses its go. */
  steady(perSecond: number, seconds: number): Promise<Stretch> {
    const began = performance.now();
    let made = 0;
    const timer = setInterval(() => {
      for (; made < ((performance.now() - began) / 1000) * perSecond; made++) {
        const room = this.#rooms[made % this.#rooms.length];
        if (room?.sentAt === null) this.#roll(room);
      }
    }, 1);
    return this.#measure(seconds).finally(() => clearInterval(timer));
  }

  /** Every room rolls again as soon as all of its players have heard. */
  flatOut(seconds: number): Promise<Stretch> {
    this.#flatOut = true;
    for (const room of this.#rooms) if (room.sentAt === null) this.#roll(room);
    return this.#measure(seconds).finally(() => {
      this.#flatOut = false;
    });
  }

  idle(seconds: number): Promise<Stretch> {
    return this.#measure(seconds);
  }

  async #measure(duration: number): Promise<Stretch> {
    const [before, began] = [await this.#cpu(), performance.now()];
    this.#delays = [];
    await sleep(duration * 1000);
    const after = await this.#cpu();
    return {
      seconds: (performance.now() - began) / 1000,
      cpuMicros: after.all - before.all,
      loopMicros: after.loop - before.loop || Number.NaN,
      rolls: this.#delays.length,
      delays: [...this.#delays],
    };
  }

  async #cpu() {
    const usages = await Promise.all(this.servers.map((server) => server.usage()));
    const sum = (figure: 'cpuMicros' | 'loopMicros') =>
      usages.reduce((total, usage) => total + usage[figure], 0);
    return { all: sum('cpuMicros'), loop: sum('loopMicros') };
  }

  #roll(room: Seated): void {
    room.sentAt = performance.now();
    room.table?.roll();
  }

  #hear(room: Seated): void {
    if (++room.heard < PLAYERS || room.sentAt === null) return;
    this.#delays.push(performance.now() - room.sentAt);
    room.heard = 0;
    room.sentAt = null;
    if (this.#flatOut) this.#roll(room);
  }
}
