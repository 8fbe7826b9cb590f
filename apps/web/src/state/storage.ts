const PREFIX = 'beetle:';

/** What this device remembers. Where storage is blocked or full, it lasts as long as the page. */
class DeviceStorage {
  readonly #unsaved = new Map<string, string>();

  get(key: string): string | null {
    try {
      return this.#unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  set(key: string, value: string): void {
    try {
      localStorage.setItem(PREFIX + key, value);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, value);
    }
  }
}

export const storage = new DeviceStorage();
