import type { Card } from '@beetle/engine';
import type { RefusalReason } from '@beetle/protocol';
import { signal } from '@preact/signals';
import { storage } from '../../../platform/storage.ts';
import type { RoomSession } from '../../../room/session.ts';
import { typedKey } from '../../../room/work.ts';
import { cardOf, keyOf } from './cards.ts';

/** What was typed for a card, and is neither stored nor on its way. */
export interface Typed extends Card {
  readonly text: string;
  /** Somebody else has changed the score since, so it replaces theirs only if asked to. */
  readonly overtaken?: boolean | undefined;
  readonly refusal?: RefusalReason;
}

/** Null if it is missing or damaged. */
function read(key: string): Typed | null {
  try {
    const typed: Typed = JSON.parse(storage.get(key) ?? '');
    const isSound = [typed.game, typed.seat].every(Number.isInteger);
    return isSound && typeof typed.text === 'string' ? typed : null;
  } catch {
    return null;
  }
}

/** This device's paper scores that the room does not have yet. */
export class TypedScores {
  readonly #room: RoomSession;
  readonly #prefix: string;
  /** Those that the room's kept commands do not hold. */
  readonly #unsent = signal<readonly Typed[]>([]);

  constructor(room: RoomSession) {
    this.#room = room;
    this.#prefix = `${typedKey(room.code)}score:`;
    this.#unsent.value = storage.keys(this.#prefix).flatMap((key) => read(key) ?? []);
  }

  /** Those that wait for their typist to save them or rub them out, oldest first. */
  get left(): Typed[] {
    return [...this.#refused, ...this.#unsent.value];
  }

  /** Those that wait for the server, oldest first. */
  get sending(): (Card & { readonly points: number | null })[] {
    return this.#room.view.pending.filter((command) => command.type === 'score');
  }

  /** Keeps what is being typed, in case the page goes. No other box is drawn again for it. */
  jot(typed: Typed): void {
    storage.set(this.#prefix + keyOf(typed), JSON.stringify(typed));
  }

  leave(typed: Typed): void {
    this.drop(typed);
    this.jot(typed);
    this.#unsent.value = [...this.#unsent.value, typed];
  }

  drop(card: Card): void {
    const key = keyOf(card);
    storage.remove(this.#prefix + key);
    this.#unsent.value = this.#unsent.value.filter((each) => keyOf(each) !== key);
    for (const each of this.#refused) if (keyOf(each) === key) this.#room.discard(each.id);
  }

  async send(typed: Typed, points: number | null): Promise<void> {
    const card = cardOf(typed);
    const answer = this.#room.send({ type: 'score', ...card, points });
    this.drop(card);
    const outcome = await answer;
    const isKept = this.#room.unsaved.some(
      ({ command }) => command.type === 'score' && keyOf(command) === keyOf(card),
    );
    if (!outcome.ok && !isKept) this.leave({ ...card, text: typed.text, refusal: outcome });
  }

  get #refused(): (Typed & { readonly id: string })[] {
    return this.#room.unsaved.flatMap(({ id, command, refusal, overtaken }) => {
      if (command.type !== 'score' || !refusal) return [];
      return { id, ...cardOf(command), text: String(command.points ?? ''), refusal, overtaken };
    });
  }
}
