import { statfs } from 'node:fs/promises';

const REFRESH_MS = 1000;

/** How much more a folder's disk will take. It is asked in the background, so a slow one holds nothing up. */
export class FreeSpace {
  readonly #folder: string;
  #bytes: number | null = null;
  #timer: NodeJS.Timeout | undefined;
  #stopped = false;

  constructor(folder: string) {
    this.#folder = folder;
    void this.#refresh();
  }

  /** Null until the disk has answered, and if it cannot say. */
  get bytes(): number | null {
    return this.#bytes;
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  async #refresh(): Promise<void> {
    const disk = await statfs(this.#folder).catch(() => null);
    // Some network and virtual disks report no size at all.
    this.#bytes = disk?.blocks ? disk.bavail * disk.bsize : null;
    if (!this.#stopped) this.#timer = setTimeout(() => void this.#refresh(), REFRESH_MS).unref();
  }
}
