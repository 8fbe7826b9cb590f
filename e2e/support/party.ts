import { randomKey } from '@beetle/client';
import { connect, hostRoom, must, rollIn, until } from '@beetle/client/testing';
import { playerOf, tablesIn } from '@beetle/engine';
import { expect, type Page } from '@playwright/test';
import { join } from './actions.ts';
import { menuButton } from './locators.ts';

const BURST_ROUNDS = 5;

/** Takes a seat for each name from the one socket, as a shared device would. */
async function takeSeats(socket, names: string[]) {
  for (const name of names) await must(socket, { type: 'join', name, nonce: randomKey() });
}

/** Makes the next roll at a table. The host rolls for any seat that it does not hold. */
async function rollNext(host) {
  const { seq, state } = host.view;
  const { turn: seat, number: game } = state.game;
  const type = rollIn(host.view) ? 'roll' : 'roll-for';
  await must(host, { type, seat, game, n: playerOf(state.game, seat).rolls });
  await until(host, (view) => view.seq > seq);
}

/** Every roll of the next few rounds, at every table, if nobody wins or goes again. */
function rollsAhead({ state, you }, rounds: number) {
  const order = tablesIn(state).flatMap(({ players, turn }) => {
    const at = players.findIndex(({ seat }) => seat === turn);
    return [...players.slice(at), ...players.slice(0, at)].filter(({ paper }) => !paper);
  });
  return Array.from({ length: rounds }).flatMap((_, round) =>
    order.map(({ seat, rolls }) => ({
      type: you.seats.includes(seat) ? 'roll' : 'roll-for',
      seat,
      game: state.game.number,
      n: rolls + round,
    })),
  );
}

/** Rolls so many rounds, or to the end. Many go in a commit, so a page has few to draw. */
export async function rollRounds(host, rounds: number) {
  for (let left = rounds; left > 0 && host.view.state.phase === 'playing'; left -= BURST_ROUNDS) {
    const rolls = rollsAhead(host.view, Math.min(left, BURST_ROUNDS));
    const answers = await Promise.all(rolls.map((roll) => host.send(roll)));
    if (!answers.some(({ ok }) => ok)) throw new Error(`No roll was made: ${answers[0]?.code}`);
  }
}

/** Opens a room in a page, and takes a seat if given a name. */
async function enter(page: Page, url: string, name?: string) {
  await page.goto(url);
  await expect(menuButton(page)).toBeVisible();
  if (name) await join(page, name);
  return page;
}

/**
 * A room run over sockets, so that a test needs a page only for the people that it is about.
 * The first of `people` is the host, who takes no seat if that name is null.
 */
export async function openParty(
  { base, home, device, sockets },
  { people = [], ...settings } = {},
) {
  const address = await hostRoom(base, settings);
  const url = `${home}r/${address.room}`;

  /** A socket with these seats. Its `open` shows the room in a page that shares its token. */
  async function arrive(names: string[] = [], token = randomKey()) {
    const socket = await connect({ ...address, token });
    sockets.push(socket);
    await takeSeats(socket, names);
    async function open(given?: Page) {
      const page = given ?? (await device());
      const entry = [`beetle:token:${address.room}`, token];
      await page.addInitScript(([key, value]) => {
        // The browser's own error page has no storage.
        if (location.protocol === 'http:') localStorage[key] ??= value;
      }, entry);
      return enter(page, url);
    }
    return Object.assign(socket, { open });
  }

  const [hostName, ...guestNames] = people;
  const host = await arrive(hostName ? [hostName] : [], address.token);
  const guests = [];
  for (const name of guestNames) guests.push(await arrive([name]));
  return {
    url,
    code: address.room,
    hostToken: address.token,
    host,
    people: [host, ...guests],
    arrive,
    enter: (page: Page, name?: string) => enter(page, url, name),
    game: () => host.view.state.game,
    /** Sends a command from the host. */
    order: (command) => must(host, command),
    seatWithHost: (names: string[]) => takeSeats(host, names),
    step: () => rollNext(host),
    rollRounds: (rounds: number) => rollRounds(host, rounds),
    playToEnd: () => rollRounds(host, Infinity),
    async stepUntil(done: () => unknown) {
      while (!done()) await rollNext(host);
    },
  };
}
