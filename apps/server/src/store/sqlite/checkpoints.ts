import type { Database, Statement } from './database.ts';

const SQL = {
  read: 'SELECT CAST(text AS BLOB) FROM checkpoints WHERE room = ?',
  keep: 'INSERT OR REPLACE INTO checkpoints VALUES (?, ?)',
} as const;

/** Each room's latest checkpoint. A trigger deletes it with its room. */
export class CheckpointTable {
  readonly #sql: Record<keyof typeof SQL, Statement>;

  constructor(database: Database) {
    this.#sql = database.prepareAll(SQL);
  }

  /** Null if there is none, or it cannot be read: the log will do. */
  read(room: string): string | null {
    try {
      return this.#sql.read.texts(room)[0] ?? null;
    } catch {
      return null;
    }
  }

  keep(room: string, text: string): void {
    this.#sql.keep.run(room, text);
  }
}
