import { httpRooms, randomKey } from '@beetle/client';
import { must } from '@beetle/client/testing/waits';
import type { Command, RoomKind } from '@beetle/engine';
import { encodeEntry, MemoryStore } from '@beetle/runtime';
import type { Page } from '@playwright/test';
import { connect } from '../lib/connect.ts';
import { History } from '../lib/history.ts';

export interface Case {
  readonly name: string;
  /** Sets the scene, and returns the job to measure, which resolves once its result is on show. */
  prepare(page: Page, base: string): Promise<() => Promise<unknown>>;
}

export const HALL = 200;
const GAMES = 200;
const CODE = 'AAAAAA';

export const namesOf = (length: number) => Array.from({ length }, (_, n) => `Ann Smith${n + 1}`);
const SEAT_HALL: Command = { type: 'add-paper', names: namesOf(HALL) };

/** Opens a new room after these commands, at `path`, in its host's browser. Resolves to the host's address. */
const opener =
  (kind: RoomKind) =>
  async (page: Page, base: string, commands: readonly Command[], path = '') => {
    const token = randomKey();
    const opened = await httpRooms(base).open({ token, kind });
    if (!opened.ok) throw new Error(opened.message);
    const address = { base, room: opened.value.code, token };
    await order(address, commands);
    await page.addInitScript(
      ({ room, token }) => localStorage.setItem(`beetle:token:${room}`, token),
      address,
    );
    await page.goto(`${base}r/${address.room}${path}`);
    return address;
  };

export const openDrive = opener('drive');
const openDiceTable = opener('dice');

export async function order(address: Parameters<typeof connect>[0], commands: readonly Command[]) {
  const host = await connect(address);
  await Promise.all(commands.map((command) => must(host, command)));
  host.close();
}

export const pasting = (name: string, text: string, answer: string): Case => ({
  name,
  async prepare(page, base) {
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await openDrive(page, base, []);
    await page.getByText('Add a list of names').click();
    await page.locator('textarea').focus();
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    return async () => {
      await page.keyboard.press('ControlOrMeta+V');
      await page.locator(answer).waitFor();
      await page.keyboard.type('ab');
    };
  },
});

/** Seat 1 wins every game. */
const playedOnPaper = (length: number) =>
  Array.from({ length }, (_, n): Command[] => [
    { type: 'start' },
    { type: 'call', game: n + 1, seat: 1 },
  ]).flat();

const typing = (name: string, commands: readonly Command[]): Case => ({
  name,
  async prepare(page, base) {
    await openDrive(page, base, [SEAT_HALL, ...commands]);
    await page.locator('[data-card]').nth(10).focus();
    return async () => {
      for (const score of ['7', '12', '3']) {
        await page.keyboard.type(`${score}\n`, { delay: 100 });
        await page.locator('[data-card][class*=unsaved]').waitFor({ state: 'detached' });
      }
    };
  },
});

/** Puts a long table in the browser's database, with no checkpoint. Resolves to a way to open it. */
export async function storeTable(page: Page, base: string, games = GAMES) {
  await storeOnDevice(page, base, (history) => history.play(games));
  return async () => {
    await page.goto(`${base}r/here-${CODE}`);
    await page.getByRole('button', { name: 'Play again' }).waitFor();
  };
}

/** Puts a table of four in the browser's database, with the past that `write` gives it. */
async function storeOnDevice(page: Page, base: string, write: (past: History) => Promise<unknown>) {
  const store = new MemoryStore();
  const tokens = Array<string>(4).fill('whoever-holds-this-device');
  await write(new History(store, CODE, { kind: 'table' }, tokens));
  const entries: string[] = [];
  for await (const some of store.read(CODE, 0)) entries.push(...some.map(encodeEntry));
  await page.goto(`${base}icon.svg`);
  await page.evaluate(fillDatabase, { code: CODE, lines: entries.join('\n') });
}

const ALBUM_GAMES = 20;
/** Five zigzags of 40 points each, for a body and for a head. */
const SCRIBBLES = (['body', 'head'] as const).map((part) => ({
  part,
  index: 0,
  strokes: Array.from({ length: 5 }, (_, colour) => ({
    colour,
    points: Array.from({ length: 80 }, (_, n) => 200 + ((n * n * 37 + colour * 91) % 600)),
  })),
}));

function fillDatabase({ code, lines }: { code: string; lines: string }) {
  const request = indexedDB.open('beetle:rooms', 1);
  request.onupgradeneeded = () => {
    const entries = request.result.createObjectStore('entries');
    let seq = 0;
    for (const line of lines.split('\n')) entries.put(line, [code, ++seq]);
    request.result.createObjectStore('heads').put(seq, code);
  };
  return new Promise((done) => request.addEventListener('success', () => done(null)));
}

const REFUSED = '.error:not(:empty)';

export const CASES: readonly Case[] = [
  pasting('Paste 14,000 names', 'Ann Smith\n'.repeat(14_000), REFUSED),
  pasting('Paste 99,999 one-letter lines', 'a\n'.repeat(99_999), REFUSED),
  pasting(`Paste ${HALL} names`, namesOf(HALL).join('\n'), `dialog li:nth-child(${HALL})`),
  { name: `Open a table of ${GAMES} games from its log`, prepare: storeTable },
  {
    name: `Reopen a table of ${GAMES} games`,
    async prepare(page, base) {
      const open = await storeTable(page, base);
      await open();
      return open;
    },
  },
  typing(`Type three paper scores among ${HALL}`, playedOnPaper(1)),
  typing(`Type three totals among ${HALL}, after nine games`, [
    { type: 'configure', totalsAtEnd: true },
    ...playedOnPaper(9),
  ]),
  {
    name: `Open and save an album of ${ALBUM_GAMES} games`,
    async prepare(page, base) {
      await storeOnDevice(page, base, (history) => {
        history.draw(ALBUM_GAMES, SCRIBBLES);
        return history.storeAs(CODE);
      });
      return async () => {
        await page.goto(`${base}r/here-${CODE}/album`);
        await page.locator('main button[aria-busy]').waitFor();
        await Promise.all([page.waitForEvent('download'), page.click('main button[aria-busy]')]);
      };
    },
  },
  {
    name: 'Write on a score pad of 100 rows',
    async prepare(page, base) {
      const seats = namesOf(12).map((name): Command => ({ type: 'join', name }));
      const lastRow = seats.map(
        (_, at): Command => ({ type: 'write', seat: at + 1, row: 99, points: at }),
      );
      await openDiceTable(page, base, [...seats, ...lastRow]);
      await page.getByRole('button', { name: 'Scores' }).click();
      return async () => {
        await page.locator('[data-empty]').first().click();
        await page.keyboard.type('350\n');
        await page.locator('tfoot').getByText('350').waitFor();
      };
    },
  },
  {
    name: `Open the print pack for ${HALL}`,
    async prepare(page, base) {
      const { room } = await openDrive(page, base, [SEAT_HALL]);
      return async () => {
        await page.goto(`${base}r/${room}/print`);
        await page.locator('main .card button.primary:enabled').waitFor();
      };
    },
  },
  {
    name: 'Add 10,000 games ten times in the lab',
    async prepare(page, base) {
      await page.goto(`${base}lab?seed=1`);
      await page.getByRole('button', { name: 'Show the exact answer' }).click();
      return async () => {
        await page.getByRole('button', { name: '+10,000 games' }).click({ clickCount: 10 });
        await page.getByText(/^100,000 games, /).waitFor();
      };
    },
  },
];
