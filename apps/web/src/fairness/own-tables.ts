import { auditOwnTables, type DriveGame, type DriveState } from '@beetle/engine';
import type { Evidence } from '../room/evidence.ts';
import type { Failure, Involvement, Pass } from './finding.ts';

/** The check of a phone that sees only its own tables. It needs nothing but what the phone has been sent. */
export function judgeOwnTables(
  state: DriveState,
  game: DriveGame,
  evidence: Evidence,
): Pass | Failure {
  const { commitment, committed, shown } = evidence;
  const nonces = evidence.nonces.map(({ nonce }) => nonce);
  const found = auditOwnTables(state, game, {
    commitment,
    committedGame: committed?.game,
    nonces,
    shown,
  });
  if ('fault' in found) return { status: 'failed', fault: found.fault };
  const used = state.nonces.slice(0, game.nonceCount);
  const wasInTime = !!committed && committed.game + Number(committed.begun) <= game.number;
  const witnessed: Involvement = wasInTime ? 'present' : 'late';
  return {
    status: 'passed',
    seed: null,
    tally: found.tally,
    involvement: nonces.some((nonce) => used.includes(nonce)) ? 'contributed' : witnessed,
    secret: state.commitment,
    commits: [],
  };
}
