const PREFIX = 'beetle:';
const SPARE = `${PREFIX}unsaved`;

/** The action's result, or null where the browser forbids it. */
function attempt<T>(action: () => T): T | null {
  try {
    return action();
  } catch {
    return null;
  }
}

function readSpare(): Map<string, string> {
  const text = attempt(() => sessionStorage.getItem(SPARE));
  const parse = () => new Map<string, string>(JSON.parse(text ?? history.state?.[SPARE] ?? '[]'));
  return attempt(parse) ?? new Map();
}

/** Browsers that block one storage often block both, but a history entry survives a reload too. */
function writeSpare(values: ReadonlyMap<string, string>): void {
  const text = JSON.stringify([...values]);
  try {
    sessionStorage.setItem(SPARE, text);
  } catch {
    if (history.state?.[SPARE] === text) return;
    attempt(() => history.replaceState({ ...history.state, [SPARE]: text }, ''));
  }
}

/** What this device remembers. Where storage is blocked or full, it lasts as long as the tab. */
class DeviceStorage {
  readonly #unsaved = readSpare();

  get(key: string): string | null {
    // Each new page of the app begins with an empty history entry, and reads its token.
    if (this.#unsaved.size > 0) writeSpare(this.#unsaved);
    return this.#unsaved.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key));
  }

  set(key: string, value: string): void {
    try {
      localStorage.setItem(PREFIX + key, value);
      if (!this.#unsaved.delete(key)) return;
    } catch {
      this.#unsaved.set(key, value);
    }
    writeSpare(this.#unsaved);
  }

  remove(key: string): void {
    attempt(() => localStorage.removeItem(PREFIX + key));
    if (this.#unsaved.delete(key)) writeSpare(this.#unsaved);
  }

  /** Those that begin with `start`. A key for each thing lets two tabs both add to a collection. */
  keys(start: string): string[] {
    const saved = (attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    return [...new Set([...saved, ...this.#unsaved.keys()])].filter((key) => key.startsWith(start));
  }

  /** Whether anything whose key begins with `start` would go with the tab. */
  isAtRisk(start: string): boolean {
    return [...this.#unsaved.keys()].some((key) => key.startsWith(start));
  }

  /** Calls back when another tab changes a key that begins with `start`. Returns a function that stops it. */
  watch(start: string, listener: () => void): () => void {
    const hear = ({ key }: StorageEvent) => key?.startsWith(PREFIX + start) && listener();
    addEventListener('storage', hear);
    return () => removeEventListener('storage', hear);
  }
}

export const storage = new DeviceStorage();
