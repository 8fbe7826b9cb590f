import { applyCommit, kindOf, vantageOf } from '@beetle/engine';
import { expect, vi } from 'vitest';

const PATIENCE = { timeout: 60_000 };

/** Resolves once a client holds its view of a whole state, as the room's kind gives that. */
export const expectView = (client, state) =>
  vi.waitFor(() => {
    const { you: holdings } = client.view;
    const isLean = client.view.state.view !== undefined;
    const view = kindOf(state).viewFor?.({ lean: isLean, holdings });
    expect(client.view.state).toEqual(view?.state(state, vantageOf(holdings)) ?? state);
  }, PATIENCE);

/** Each client ends with its view of the log, and whatever any has `seen` is in that log. */
export async function expectAllFollowed(commits, clients, seen) {
  const state = commits.reduce(applyCommit, null);
  for (const client of clients) await expectView(client, state);
  for (const { seq, at, ids, events } of seen) {
    const [someIds, someEvents] = [ids, events].map((some) => expect.arrayContaining(some));
    expect(commits[seq - 1]).toEqual({ seq, at, ids: someIds, events: someEvents });
  }
}
