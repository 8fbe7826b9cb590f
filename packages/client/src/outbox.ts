import type { Command } from '@beetle/engine';
import { type CommandMessage, MAX_MESSAGE_BYTES, type Outcome, refuse } from '@beetle/protocol';
import { nanoid } from 'nanoid';

/** 96 random bits: unique within a room, and short, since every commit carries one. */
const ID_LENGTH = 16;
/** Less what Socket.IO wraps it in. */
const LARGEST_COMMAND = MAX_MESSAGE_BYTES - 32;
const FIRST_RETRY_MS = 150;
const LONGEST_RETRY_MS = 1500;

export const newCommandId = (): string => nanoid(ID_LENGTH);

interface Waiting {
  readonly message: CommandMessage;
  readonly settle: (outcome: Outcome) => void;
  /** It is to be sent as soon as nothing holds it back. */
  ready: boolean;
  /** No later command is sent until this one has its final answer. */
  holdsBack: boolean;
  attempts: number;
  timer?: ReturnType<typeof setTimeout>;
}

/**
 * Commands that have no final answer yet. Each keeps its id however often it is sent, so the
 * server can tell a repeat from a new command. Once the server has put one off, it and those not
 * yet sent go one at a time, so that none overtakes another.
 */
export class Outbox {
  readonly #waiting = new Map<string, Waiting>();
  readonly #transmit: (message: CommandMessage) => void;

  constructor(transmit: (message: CommandMessage) => void) {
    this.#transmit = transmit;
  }

  get commands(): CommandMessage[] {
    return [...this.#waiting.values()].map(({ message }) => message);
  }

  add(command: Command, id = newCommandId()): Promise<Outcome> {
    const message = { ...command, id };
    // The server would drop the connection, and every reconnect would send it again.
    if (new Blob([JSON.stringify(message)]).size > LARGEST_COMMAND)
      return Promise.resolve(refuse('too-large'));
    return new Promise((settle) => {
      const holdsBack = [...this.#waiting.values()].some((earlier) => earlier.holdsBack);
      this.#waiting.set(message.id, { message, settle, ready: true, holdsBack, attempts: 0 });
      this.#sendReady();
    });
  }

  /** Settles a command, or sends it again a little later if the answer says that could help. */
  answer(id: string, outcome: Outcome): void {
    const waiting = this.#waiting.get(id);
    if (!waiting) return;
    clearTimeout(waiting.timer);
    // A disk may stay full for hours, so the caller is told, and chooses when to try again.
    if (!outcome.ok && outcome.retry && outcome.code !== 'low-disk') {
      // A roll that waits out the pace must not delay the `pause` or `leave` behind it,
      // nor a drawing a roll.
      waiting.holdsBack = outcome.code !== 'too-soon' && waiting.message.type !== 'draw';
      this.#retryLater(waiting);
    } else {
      this.#waiting.delete(id);
      waiting.settle(outcome);
    }
    this.#sendReady();
  }

  /** After a reconnect nobody knows which commands arrived, so all go again. */
  resend(): void {
    for (const waiting of this.#waiting.values()) {
      clearTimeout(waiting.timer);
      waiting.ready = true;
    }
    this.#sendReady();
  }

  /** Settles everything with one final answer. */
  drain(outcome: Outcome): void {
    for (const { timer, settle } of this.#waiting.values()) {
      clearTimeout(timer);
      settle(outcome);
    }
    this.#waiting.clear();
  }

  #retryLater(waiting: Waiting): void {
    const delay = Math.min(FIRST_RETRY_MS * 2 ** waiting.attempts++, LONGEST_RETRY_MS);
    waiting.timer = setTimeout(() => {
      waiting.ready = true;
      this.#sendReady();
    }, delay);
  }

  #sendReady(): void {
    for (const waiting of this.#waiting.values()) {
      if (waiting.ready) {
        waiting.ready = false;
        this.#transmit(waiting.message);
      }
      if (waiting.holdsBack) return;
    }
  }
}
