import { type Connection, connect, type Value } from './drivers.ts';

export interface Statement {
  /** Returns how many rows changed. */
  run(...values: Value[]): number;
  /** The first column of the first row, or 0 if there is no row. */
  number(...values: Value[]): number;
  /** Each row as an array of its columns. The caller vouches for their types. */
  rows<Row extends readonly (Value | Buffer)[]>(...values: Value[]): Row[];
  /**
   * Each row's first column, which the query must cast to a BLOB. libsql aborts the process on
   * reading text that damage has left as anything but UTF-8.
   */
  texts(...values: Value[]): string[];
}

/** One SQLite file. It behaves the same on either driver. */
export class Database {
  readonly #connection: Connection;

  constructor(path: string) {
    this.#connection = connect(path);
  }

  exec(sql: string): void {
    this.#connection.exec(sql);
  }

  prepare(sql: string): Statement {
    const statement = this.#connection.prepare(sql);
    return {
      run: (...values) => statement.run(values),
      number: (...values) => (statement.first(values)?.[0] as number | undefined) ?? 0,
      rows: <Row>(...values: Value[]) => statement.all(values) as Row[],
      texts: (...values) => statement.all(values).map(([blob]) => String(blob)),
    };
  }

  prepareAll<Name extends string>(all: Record<Name, string>): Record<Name, Statement> {
    const prepared = Object.entries<string>(all).map(([name, sql]) => [name, this.prepare(sql)]);
    return Object.fromEntries(prepared);
  }

  /** Runs `work` so that all of its writes are kept, or none. */
  transaction<Result>(work: () => Result): Result {
    this.exec('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.exec('COMMIT');
      return result;
    } catch (error) {
      this.#rollBack();
      throw error;
    }
  }

  close(): void {
    this.#connection.close();
  }

  #rollBack(): void {
    try {
      this.exec('ROLLBACK');
    } catch {
      // SQLite has rolled back by itself, as it does after some failures such as a full disk.
    }
  }
}
