import { randomKey } from '@beetle/client';
import {
  applyChange,
  CHAIN_LENGTH,
  type Change,
  type Command,
  createRoom,
  type DrawnPart,
  decide,
  digestOf,
  playerOf,
  type Room,
  RoomDice,
  type RoomOptions,
  type RoomState,
  SecretChain,
  tablesIn,
} from '@beetle/engine';
import type { Store, Write } from '@beetle/runtime';

const BATCH = 1000;

/** Writes a room's past straight into a store, a commit per command, far faster than it could be played. */
export class History {
  readonly #store: Store;
  readonly #code: string;
  readonly #dice: RoomDice;
  readonly #writes: Write[] = [];
  readonly #holders: readonly string[];
  #room: Room<RoomState>;

  /** There is a token for each player, and the first is the host's. */
  constructor(store: Store, code: string, options: RoomOptions, tokens: readonly string[]) {
    this.#holders = tokens.map(digestOf);
    const root = randomKey();
    this.#store = store;
    this.#code = code;
    this.#dice = new RoomDice(new SecretChain(root, CHAIN_LENGTH));
    this.#room = this.#write(
      null,
      createRoom({ ...options, pace: 0 }, this.#holders[0] ?? '', root),
    );
  }

  /** Seats the players and plays the games. Resolves with the number of commits stored. */
  async play(games: number): Promise<number> {
    this.#seat();
    for (let game = 1; game <= games; game++) {
      this.#send({ type: 'start' });
      while (this.#room.state.phase === 'playing') this.#round(game);
    }
    await this.storeAs(this.#code);
    return this.#writes.length;
  }

  /** Seats the players, who draw these parts in games that are ended at once. Stores nothing. */
  draw(games: number, parts: readonly DrawnPart[]): void {
    this.#seat();
    for (let game = 1; game <= games; game++) {
      for (const type of ['start', 'end'] as const) this.#send({ type });
      for (let seat = 1; seat <= this.#holders.length; seat++) {
        for (const part of parts) this.#send({ type: 'draw', seat, game, ...part }, seat);
      }
    }
  }

  async storeAs(room: string): Promise<void> {
    for (let from = 0; from < this.#writes.length; from += BATCH) {
      const writes = this.#writes.slice(from, from + BATCH);
      await this.#store.append(writes.map(({ entry }) => ({ room, entry })));
    }
  }

  #seat(): void {
    for (let n = 1; n <= this.#holders.length; n++)
      this.#send({ type: 'join', name: `Player ${n}`, nonce: randomKey() }, n);
  }

  #round(game: number): void {
    for (const table of tablesIn(this.#room.state)) {
      const player = playerOf(table, table.turn ?? 0);
      if (!player || this.#room.state.phase !== 'playing') return;
      this.#send({ type: 'roll', seat: player.seat, game, n: player.rolls }, player.seat);
    }
  }

  #send(command: Command, seat = 1): void {
    const context = {
      actor: this.#holders[seat - 1] ?? '',
      now: Date.now(),
      dice: this.#dice,
      awakeSince: 0,
      hostAbsent: false,
    };
    const decision = decide(this.#room, command, context);
    if (!decision.ok) throw new Error(decision.message);
    this.#room = this.#write(this.#room, decision);
  }

  #write(room: Room<RoomState> | null, { events, sealed, drawings }: Change): Room<RoomState> {
    const entry = {
      seq: this.#writes.length + 1,
      at: Date.now(),
      ids: [randomKey().slice(0, 16)],
      events,
      sealed,
      drawings,
    };
    this.#writes.push({ room: this.#code, entry });
    return applyChange(room, entry, entry.at);
  }
}
