import { applyCommit, type Commit, type RoomState } from '@beetle/engine';

/** A client's copy of a room, as of commit `seq`. */
interface Replica {
  readonly seq: number;
  readonly state: RoomState;
}

interface Advance {
  readonly replica: Replica;
  /** The commits that were new to the replica. */
  readonly applied: readonly Commit[];
  /** A commit is missing, and only a new snapshot can mend that. */
  readonly gap: boolean;
}

/** Applies commits in order, skipping any that the replica already holds. */
export function advance(from: Replica, commits: readonly Commit[]): Advance {
  let replica = from;
  const applied: Commit[] = [];
  for (const commit of commits) {
    if (commit.seq <= replica.seq) continue;
    if (commit.seq > replica.seq + 1) return { replica, applied, gap: true };
    replica = { seq: commit.seq, state: applyCommit(replica.state, commit) };
    applied.push(commit);
  }
  return { replica, applied, gap: false };
}
