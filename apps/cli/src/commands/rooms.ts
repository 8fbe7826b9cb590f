import { type ListedRoom, type RoomsPage, readCode } from '@beetle/protocol';
import type { Command } from 'commander';
import { readControlKey } from '../environment.ts';
import { EXIT_FAILED, EXIT_USAGE, Failure } from '../failure.ts';
import { dataFlag, examples } from '../flags.ts';
import { grouped } from '../terminal/columns.ts';
import { harmless, paint, say, write } from '../terminal/output.ts';
import { withServer } from '../with-server.ts';

const EXAMPLES = examples('beetle rooms', 'beetle rooms --json', 'beetle rooms delete CDF346');
const ANSWER_MS = 120_000;
/** Rows are printed as they come, so the widths are fixed. The title is last, as it can be any width. */
const WIDTHS = [6, 5, 10, -7, 16, -11];
const HEADINGS = ['Code', 'Kind', 'Phase', 'Players', 'Last move', 'Bytes', 'Title'];

type Ask = <Answer>(path: string, method?: string) => Promise<Answer>;

export function addRooms(program: Command): void {
  const rooms = program
    .command('rooms')
    .description('list or delete the rooms of a running server')
    .option('--json', 'print them as JSON')
    .addOption(dataFlag())
    .addHelpText(
      'after',
      `\nA server that was given BEETLE_CONTROL_KEY needs it here too.\n${EXAMPLES}`,
    )
    .action(async ({ data, json }: { data?: string; json?: boolean }) => {
      const pages = pagesFrom(await reach(data));
      await (json ? printJson(pages) : printTable(pages));
    });
  rooms
    .command('delete')
    .description('delete a room for good, even in mid-game')
    .argument('<code>', 'the room’s code')
    .action(async (typed: string) => {
      const code = readCode(typed);
      if (code === null) throw new Failure(`"${typed}" is not a room’s code.`, EXIT_USAGE);
      await (await reach(rooms.opts().data))(`rooms/${code}/delete`, 'POST');
      await say(rooms.opts().json ? JSON.stringify({ code }) : `Deleted room ${code}.`);
    });
}

/** Finds the data folder's server, and returns a way to ask things of its control API. */
const reach = (data: string | undefined): Promise<Ask> =>
  withServer(async ({ ControlFiles }) => {
    const files = new ControlFiles(data);
    const key = readControlKey() ?? files.readKey();
    const base = files.findServer();
    if (base) return (path, method) => ask(`${base}api/control/${path}`, key, method);
    const advice = 'Start it, or name its data folder with --data, as the user who runs it.';
    throw new Failure(`No server is running on ${files.folder}. ${advice}`, EXIT_FAILED);
  });

async function ask<Answer>(url: string, key = '', method = 'GET'): Promise<Answer> {
  const init = {
    method,
    headers: { authorization: `Bearer ${key}` },
    signal: AbortSignal.timeout(ANSWER_MS),
  };
  const { status, body } = await fetch(url, init)
    .then(async (response) => ({ status: response.status, body: await response.json() }))
    .catch(() => ({ status: 0, body: { message: 'The server stopped answering.' } }));
  if (status === 200) return body as Answer;
  const wrongKey = 'The server has another control key. Give it as BEETLE_CONTROL_KEY.';
  throw new Failure(status === 401 ? wrongKey : (body as { message: string }).message, EXIT_FAILED);
}

async function* pagesFrom(ask: Ask): AsyncGenerator<readonly ListedRoom[]> {
  for (let query = ''; ; ) {
    const { rooms, next } = await ask<RoomsPage>(`rooms?limit=100${query}`);
    if (rooms.length > 0) yield rooms;
    if (next === null) return;
    query = `&after=${encodeURIComponent(next)}`;
  }
}

async function printJson(pages: AsyncIterable<readonly ListedRoom[]>): Promise<void> {
  const opening = '{"rooms":[';
  let before = opening;
  for await (const rooms of pages) {
    await write(before + escaped(JSON.stringify(rooms).slice(1, -1)));
    before = ',';
  }
  await say(`${before === opening ? opening : ''}],"next":null}`);
}

/** JSON leaves some characters that steer a terminal as they are. Escaped, they mean the same. */
const escaped = (json: string): string =>
  json.replace(/[^ -~]/g, (each) =>
    harmless(each) === each ? each : `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

async function printTable(pages: AsyncIterable<readonly ListedRoom[]>): Promise<void> {
  let heading = [paint('bold', lineOf(HEADINGS))];
  for await (const rooms of pages) {
    await say(...heading, ...rooms.map((room) => lineOf(cellsOf(room))));
    heading = [];
  }
  if (heading.length > 0) await say('There are no rooms.');
}

function cellsOf(room: ListedRoom): string[] {
  if (room.kind === null) return [room.code, '', 'unreadable'];
  const { code, kind, phase, seatCount, lastMove, bytes, title } = room;
  // Sweden writes dates as ISO 8601 does, and this gives them in local time.
  const when = new Date(lastMove).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' });
  return [code, kind, phase, String(seatCount), when, grouped(bytes), harmless(title)];
}

function lineOf(cells: readonly string[]): string {
  const padded = (cell: string, width = 0) =>
    width < 0 ? cell.padStart(-width) : cell.padEnd(width);
  return cells
    .map((cell, column) => padded(cell, WIDTHS[column]))
    .join('  ')
    .trimEnd();
}
