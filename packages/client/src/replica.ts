import { followCommit, type RoomState } from '@beetle/engine';
import type { SentCommit } from '@beetle/protocol';

/** A client's copy of a room, as of commit `seq`. */
interface Replica {
  readonly seq: number;
  readonly state: RoomState;
}

/**
 * Applies commits in order, skipping any that the replica already holds. `applied` holds the rest.
 * `gap` says that a commit is missing unannounced, and only a new snapshot can mend that.
 */
export function advance(from: Replica, commits: readonly SentCommit[]) {
  let replica = from;
  const applied: SentCommit[] = [];
  for (const commit of commits) {
    if (commit.seq <= replica.seq) continue;
    if (commit.seq > replica.seq + 1 + (commit.skipped ?? 0))
      return { replica, applied, gap: true };
    replica = { seq: commit.seq, state: followCommit(replica.state, commit) };
    applied.push(commit);
  }
  return { replica, applied, gap: false };
}
