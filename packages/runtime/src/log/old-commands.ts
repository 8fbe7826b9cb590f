import { type CommandMessage, type Outcome, type Refusal, refuse } from '@beetle/protocol';
import type { Payer } from '../draft.ts';
import type { RoomParts } from '../room-parts.ts';
import { begunIn, spanOf } from './game-index.ts';
import { readLog, type Span } from './read.ts';

/** What a page of the log is reckoned to cost, since the time that it takes includes others' turns. */
const PAGE_MS = 1;

/** Tells a roll of an old game that was stored, whose id the ledger has forgotten, from one that was not. */
export class OldCommands {
  readonly #parts: RoomParts;
  #reading = false;

  constructor(parts: RoomParts) {
    this.#parts = parts;
  }

  /** The true answer to a command that was refused, or null if the refusal stands without a look. */
  reconsider(command: CommandMessage, refusal: Refusal, payer: Payer): Promise<Outcome> | null {
    const { index, seq } = this.#parts.ledger;
    const game = ('game' in command && command.game) || 0;
    const isOld = game < begunIn(index) - 1;
    const span = isOld && !refusal.retry && spanOf(index, game, seq);
    if (!span) return null;
    if (this.#reading) return Promise.resolve(refuse('rate-limited'));
    this.#reading = true;
    return this.#holds(command.id, span, payer)
      .then((stored): Outcome => (stored ? { ok: true } : refusal))
      .catch(() => refuse('unavailable'))
      .finally(() => {
        this.#reading = false;
      });
  }

  async #holds(id: string, span: Span, payer: Payer): Promise<boolean> {
    for await (const page of readLog(this.#parts.services, this.#parts.code, span)) {
      this.#parts.limits.worked(payer, PAGE_MS);
      if (page.some(({ ids }) => ids.includes(id))) return true;
    }
    return false;
  }
}
