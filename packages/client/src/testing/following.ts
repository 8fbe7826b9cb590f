import { applyCommit } from '@beetle/engine';
import { expect } from 'vitest';
import { until } from './waits.ts';

/**
 * Each client ends where the log does, and each commit that any has `seen` is in it. A phone that falls
 * behind is spared the other tables' commits, with a count of them, and is made whole after the game.
 */
export async function expectAllFollowed(commits, clients, seen) {
  const state = commits.reduce(applyCommit, null);
  for (const client of clients) {
    const view = await until(client, ({ seq, partial }) => seq === commits.length && !partial);
    expect(view.state).toEqual(state);
  }
  for (const { skipped: _, ...commit } of seen)
    expect(commits[commit.seq - 1]).toEqual({ ...commit, ids: expect.arrayContaining(commit.ids) });
}
