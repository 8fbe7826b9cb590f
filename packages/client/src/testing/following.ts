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

/**
 * Notes the commits that these clients get from now on. Returns a check that each ends with its view of
 * the log, and got each commit as it is in the log: with every event, unless its view is lean.
 */
export function follow(clients) {
  const seen = [];
  for (const client of clients) {
    client.subscribe(({ state }, commits) =>
      seen.push(...commits.map((commit) => ({ ...commit, isLean: state.view !== undefined }))),
    );
  }
  return async (commits) => {
    const state = commits.reduce(applyCommit, null);
    for (const client of clients) await expectView(client, state);
    expect(seen).not.toEqual([]);
    for (const { seq, at, ids, events, isLean } of seen) {
      const due = isLean ? expect.arrayContaining(events) : events;
      expect(commits[seq - 1]).toEqual({ seq, at, ids: expect.arrayContaining(ids), events: due });
    }
  };
}
