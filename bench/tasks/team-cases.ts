// The desk and the projector, with a full hall in families.
import type { Command } from '@beetle/engine';
import type { Page } from '@playwright/test';
import { type Case, HALL, namesOf, openDrive, order, pasting } from './cases.ts';

/** Fifty families: twelve each of three, five, two and six, and two of four. */
const FAMILY_OF = [...Array<number[]>(12).fill([3, 5, 2, 6]).flat(), 4, 4].flatMap((size, n) =>
  Array<string>(size).fill(`Family ${n + 1}`),
);
const LIST = ['Name\tFamily', ...namesOf(HALL).map((name, n) => `${name}\t${FAMILY_OF[n]}`)];

const SET_UP: Command = { type: 'configure', teamSeating: 'together', games: 2 };
const SEAT: Command = { type: 'add-paper', names: namesOf(HALL), teams: FAMILY_OF };

const card = (game: number, seat: number): Command => ({
  type: 'score',
  game,
  seat,
  points: (seat * seat + game) % 13,
});
const allButTheLastCard = (game: number): Command[] => [
  { type: 'start' },
  { type: 'call', game, seat: 1 },
  ...Array.from({ length: HALL - 2 }, (_, n) => card(game, n + 2)),
];
const ALMOST_SCORED = [SET_UP, SEAT, ...allButTheLastCard(1)];
const OVER = [...ALMOST_SCORED, card(1, HALL), ...allButTheLastCard(2), card(2, HALL)];

/** The same families, of computers, which roll as phones would. */
const ROLLING: Command[] = [
  SET_UP,
  { type: 'add-computers', names: namesOf(HALL) },
  ...[...new Set(FAMILY_OF)].map(
    (team): Command => ({
      type: 'set-team',
      seats: FAMILY_OF.flatMap((each, n) => (each === team ? n + 1 : [])),
      team,
    }),
  ),
];

const TEAM_LIST = 'ol[aria-label="Families and teams"] li';
const shown = (page: Page, selector: string) => page.locator(selector).first().waitFor();
const tap = (page: Page, selector: string) => page.locator(selector).first().click();

/** A projector's lists turn pages, where a phone's scroll. */
async function openLarge(page: Page, base: string, commands: readonly Command[], path = '') {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const address = await openDrive(page, base, commands, path);
  await shown(page, 'main :is(h1, h2)');
  return address;
}

/** A page that is open while the room gets one more command. */
const hearing = (
  name: string,
  path: string,
  before: Command[],
  command: Command,
  answer: string,
): Case => ({
  name: `50 teams: ${name}`,
  async prepare(page, base) {
    const address = await openLarge(page, base, before, path);
    return async () => {
      await order(address, [command]);
      await shown(page, answer);
    };
  },
});

const doing = (name: string, before: Command[], job: (page: Page) => Promise<unknown>): Case => ({
  name: `50 teams: ${name}`,
  async prepare(page, base) {
    await openLarge(page, base, before);
    return () => job(page);
  },
});

const openTeams = (page: Page) => tap(page, 'main button:text-is("Families and teams")');

export const TEAM_CASES: readonly Case[] = [
  pasting('50 teams: paste their list', LIST.join('\n'), `dialog li:nth-child(${HALL})`),
  hearing('the desk gets the list', '', [SET_UP], SEAT, ':text("50 families")'),
  doing('mix them, and seat them together again', [SET_UP, SEAT], async (page) => {
    await tap(page, 'label:has-text("Mixed") input');
    await shown(page, ':text("at 50 tables")');
    await tap(page, 'label:has-text("Together") input');
    await shown(page, ':text("check their groups")');
  }),
  doing('change a family’s groups', [SET_UP, SEAT], async (page) => {
    await openTeams(page);
    await tap(page, 'dialog b:has(:text-is("Family 2"))');
    await tap(page, 'dialog fieldset button');
    await tap(page, 'dialog :text-is("Free chair")');
    await shown(page, 'dialog legend:text-is("Group 1")');
  }),
  doing('make one by hand', [SET_UP, SEAT], async (page) => {
    await openTeams(page);
    await tap(page, 'dialog b:text-is("New family or team")');
    await page.locator('dialog form input').first().pressSequentially('Lee', { delay: 100 });
    await tap(page, 'dialog form [type=checkbox]');
    await tap(page, 'dialog form [type=submit]');
    await shown(page, 'dialog b :text-is("Lee")');
  }),
  hearing('the desk gets the last card', '', ALMOST_SCORED, card(1, HALL), TEAM_LIST),
  hearing('the projector gets the list', '/watch', [SET_UP], SEAT, ':text("Find your table")'),
  hearing('the projector gets the last card', '/watch', ALMOST_SCORED, card(1, HALL), TEAM_LIST),
  hearing(
    'the projector shows all the results',
    '/watch',
    OVER,
    { type: 'show-award', award: 'all' },
    TEAM_LIST,
  ),
  hearing('the desk sees a game begin', '', ROLLING, { type: 'start' }, 'button:has-text("Pause")'),
  hearing(
    'the projector sees a game begin',
    '/watch',
    ROLLING,
    { type: 'start' },
    'h1:has-text("Game 1")',
  ),
  doing('open the results', OVER, async (page) => {
    await tap(page, 'a:text-is("Results to print")');
    await shown(page, 'section[aria-label="Families and teams"]');
  }),
];
