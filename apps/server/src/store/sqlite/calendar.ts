import type { Calendar } from '../expiry.ts';
import type { Database } from './database.ts';

export function readCalendar(database: Database): Calendar | null {
  const [row] = database.prepare('SELECT began, ran FROM calendar').rows<[number, number]>();
  return row ? { began: row[0], ran: row[1] } : null;
}

export function writeCalendar(database: Database, { began, ran }: Calendar): void {
  database.prepare('INSERT OR REPLACE INTO calendar VALUES (1, ?, ?)').run(began, ran);
}
