import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { mkdir, mkdtemp, rm, stat, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { SetupError } from '@beetle/server';

const PROGRAM = fileURLToPath(new URL('./beetle.js', import.meta.url));
/** Left free for the games that go on meanwhile. */
const SPARE_BYTES = 64 * 2 ** 20;

/** Copies of the database, to download. Each is made by `beetle backup`, so no game waits for it. */
export class Backups {
  readonly folder: string;
  /** Copies hold every secret, so they stay inside the data folder until they are sent. */
  readonly #outgoing: string;
  #last: Promise<unknown> = Promise.resolve();

  constructor(folder: string) {
    this.folder = folder;
    this.#outgoing = join(folder, 'outgoing');
  }

  /** Deletes the copies that a server left when it was stopped. */
  tidy(): void {
    this.#last = discard(this.#outgoing);
  }

  /** One is made at a time, and deleted once its content has been read or dropped. */
  copy() {
    const copy = this.#last.then(() => this.#copy());
    this.#last = copy.catch(() => {});
    return copy;
  }

  async #copy() {
    await this.#checkSpace();
    await mkdir(this.#outgoing, { recursive: true });
    const place = await mkdtemp(join(this.#outgoing, 'copy-'));
    const file = join(place, 'beetle.db');
    const args = [PROGRAM, 'backup', '--data', this.folder, file];
    await promisify(execFile)(process.execPath, args, { windowsHide: true }).catch(
      async (error) => {
        await discard(place);
        throw new SetupError(
          String(error.stderr || error.message)
            .replace(/^beetle: /, '')
            .trim(),
        );
      },
    );
    const { size } = await stat(file);
    const content = createReadStream(file).once('close', () => void discard(place));
    await once(content, 'ready');
    return { bytes: size, content };
  }

  async #checkSpace(): Promise<void> {
    const { bavail, bsize } = await statfs(this.folder);
    const { size } = await stat(join(this.folder, 'beetle.db'));
    if (bavail * bsize >= size + SPARE_BYTES) return;
    throw new SetupError('The disk has too little free space for a copy of the games.');
  }
}

/** What cannot be deleted now goes at the next start. */
const discard = (path: string) => rm(path, { recursive: true, force: true }).catch(() => {});
