// What a data folder holds for the programs that control its server: the key, and where it listens.
import {
  appendFileSync,
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { customAlphabet } from 'nanoid';
import { causeOf, SetupError } from '../setup-error.ts';
import { databaseIn, PRIVATE_FILE, PRIVATE_FOLDER } from '../store/sqlite/data-folder.ts';
import { isLocked, lock } from '../store/sqlite/lock.ts';

/** 160 bits. With no punctuation, a double-click selects all of it. */
const newKey = customAlphabet('0123456789abcdefghjkmnpqrstvwxyz', 32);

export class ControlFiles {
  readonly folder: string;
  readonly keyPath: string;
  readonly #addressPath: string;

  /** By default, the user's data folder. */
  constructor(data?: string) {
    this.folder = dirname(databaseIn(data));
    this.keyPath = join(this.folder, 'control.key');
    this.#addressPath = join(this.folder, 'server.json');
  }

  /** The key that was made here, if one was. Throws a SetupError if it cannot be read. */
  readKey(): string | undefined {
    if (!existsSync(this.keyPath)) return undefined;
    const text = this.#withKeyFile(() => readFileSync(this.keyPath, 'utf8'));
    return /[!-~](?:[ -~]*[!-~])?/.exec(text)?.[0];
  }

  /** Makes the key if there is none. Nodes that start together each add a line, and the first counts. */
  ensureKey(): string | undefined {
    this.#withKeyFile(() => {
      mkdirSync(this.folder, { recursive: true, mode: PRIVATE_FOLDER });
      if (!this.readKey()) appendFileSync(this.keyPath, `${newKey()}\n`, { mode: PRIVATE_FILE });
    });
    try {
      // A folder that was copied or restored may have lost its modes.
      chmodSync(this.keyPath, PRIVATE_FILE);
    } catch {
      // A memory stick has none to set.
    }
    return this.readKey();
  }

  /**
   * Says where this process serves. Returns the function that takes that back. The note has a lock of
   * its own: Redis takes none on the folder, and the folder's may be a newer server's than the note.
   */
  announce(url: string): () => void {
    const { pid } = process;
    try {
      const last = this.#announced()?.pid;
      if (last && !isLocked(this.#lockOf(last))) rmSync(this.#lockOf(last), { force: true });
      rmSync(this.#addressPath, { force: true });
      const release = lock(this.#lockOf(pid));
      writeFileSync(this.#addressPath, JSON.stringify({ pid, url }), { mode: PRIVATE_FILE });
      return () => this.#withdraw(release);
    } catch {
      // The games matter more. A second start will then say that the folder is in use.
      return () => {};
    }
  }

  /**
   * The base of this folder's server, if it is running. Only the lock tells: a killed server's process
   * id and port may be a stranger's by now, and a firewall may keep us from a live one.
   */
  findServer(): string | null {
    const { pid, url } = this.#announced() ?? {};
    return pid && url && isLocked(this.#lockOf(pid)) ? url : null;
  }

  #withdraw(release: () => void): void {
    if (this.#announced()?.pid === process.pid) rmSync(this.#addressPath, { force: true });
    release();
    rmSync(this.#lockOf(process.pid), { force: true });
  }

  #lockOf(pid: number): string {
    return join(this.folder, `server-${Number(pid)}.lock`);
  }

  #announced(): { pid?: number; url?: string } | null {
    try {
      return JSON.parse(readFileSync(this.#addressPath, 'utf8'));
    } catch {
      return null;
    }
  }

  #withKeyFile<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (error instanceof SetupError) throw error;
      throw new SetupError(`Cannot use the control key in ${this.keyPath}: ${causeOf(error)}.`);
    }
  }
}
