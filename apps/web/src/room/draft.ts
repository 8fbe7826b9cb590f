import { signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { storage } from '../platform/storage.ts';
import { useRoom } from './session.ts';
import { typedKey } from './work.ts';

/** What has been typed into one field and not yet submitted. A component that reads it is redrawn. */
class Draft {
  readonly #key: string;
  readonly #text = signal<string | null>(null);

  constructor(key: string) {
    this.#key = key;
    this.#text.value = storage.get(key);
  }

  /** Null if nothing has been. */
  get current(): string | null {
    return this.#text.value;
  }

  set current(text: string | null) {
    if (text !== null) storage.set(this.#key, text);
    // Another tab may since have typed something else there.
    else if (storage.get(this.#key) === this.#text.peek()) storage.remove(this.#key);
    this.#text.value = text;
  }
}

/** A field's draft, which the device keeps until it is set to null or the room is forgotten. */
export function useDraft(field: string): Draft {
  const key = typedKey(useRoom().code) + field;
  return useMemo(() => new Draft(key), [key]);
}
