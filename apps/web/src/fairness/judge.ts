import {
  type Evidence as AuditEvidence,
  applyCommit,
  audit,
  type Base,
  type Commit,
  isInPlay,
  isNewerEvent,
  LOG_VERSION,
  type RoomEvent,
} from '@beetle/engine';
import { readCommits, readTranscript } from '@beetle/protocol';
import type { Evidence } from '../room/evidence.ts';
import type { Failure, Finding, Involvement, Pass, Question } from './finding.ts';

const failure = (fault: Failure['fault']): Failure => ({ status: 'failed', fault });

/** The commits that follow `base`, or else all of them. */
interface Stretch {
  readonly base?: Base | undefined;
  readonly commits: readonly Commit[];
}

/** Keeps what has passed, so that each check fetches and audits only the game that came after it. */
export class Judge {
  #passed: Stretch = { commits: [] };

  /** The `seq` of the last commit that has passed. */
  get seq(): number {
    return (this.#passed.base?.seq ?? 0) + this.#passed.commits.length;
  }

  /** `rest` is whatever the server sent as the transcript after `seq`. At 0, it may bring a base. */
  hear(rest: unknown, question: Question): Finding {
    const { format, commits, base: offered } = Object(rest) as Record<string, unknown>;
    if (isNewer(format, commits)) return { status: 'unreachable' };
    const kept = since(this.#passed, question.game - 1);
    const base = this.seq === 0 && isBetweenGames(offered) ? offered : kept.base;
    const read = (base ? readCommits : readTranscript)({
      format,
      commits: Array.isArray(commits) && [...kept.commits, ...commits],
    });
    if (!read.ok) return failure({ code: 'unreadable', message: read.message });
    const finding = weighAny({ base, commits: read.commits }, question);
    if (finding.status === 'passed') this.#passed = { base, commits: read.commits };
    return finding;
  }
}

/** A page that stayed open through an upgrade cannot judge what only the new version can read. */
function isNewer(format: unknown, commits: unknown): boolean {
  if (typeof format === 'number' && format > LOG_VERSION) return true;
  return Array.isArray(commits) && commits.flatMap((commit) => commit?.events).some(isNewerEvent);
}

/** Any other base could hide rolls of the game in question. The rest of its shape shows in the audit. */
const isBetweenGames = (base: unknown): base is Base => Object(base).state?.phase === 'finished';

/** The stretch from the end of a game, if it holds that and no other game had begun by then. */
function since(stretch: Stretch, game: number): Stretch {
  const at = endOf(stretch.commits, game);
  const last = stretch.commits[at];
  if (!last || isInPlay(true, last.events)) return stretch;
  const state = stretch.commits.slice(0, at).reduce(applyCommit, stretch.base?.state ?? null);
  const base = { seq: last.seq, state: applyCommit(state, last) };
  return { base, commits: stretch.commits.slice(at + 1) };
}

/** A log that cannot even be replayed must not pass for a weak connection. */
function weighAny(stretch: Stretch, question: Question): Pass | Failure {
  try {
    return weigh(stretch, question);
  } catch (error) {
    return failure({ code: 'unreadable', message: String(error) });
  }
}

function weigh({ base, commits }: Stretch, { game, evidence }: Question): Pass | Failure {
  const later = evidence.nonces.filter(({ nonce }) => !base?.state.nonces.includes(nonce));
  const nonces = findNonces(later, commits);
  if (nonces.length < later.length) {
    return failure({ code: 'nonce', message: 'The log lacks the nonce that this device sent.' });
  }
  const { fault, seed, games } = audit(commits, { ...evidence, nonces }, base);
  if (fault) return failure(fault);
  const tally = games.find((one) => one.game === game);
  if (!tally?.checked) return failure({ code: 'unrevealed', game });
  const events = commits.flatMap((commit) => commit.events);
  return {
    status: 'passed',
    seed,
    tally,
    involvement: involvementOf(evidence, {
      base,
      commits: commits.slice(0, openingOf(commits, game)),
    }),
    secret: events.filter(reveals).find((event) => event.game === game)?.secret,
    commits: evidence.showing.state.kind === 'table' ? commits : [],
  };
}

const reveals = (event: RoomEvent) => event.type === 'ended' || event.type === 'revealed';

/** The index of the commit that ends a game, or -1. */
const endOf = (commits: readonly Commit[], game: number): number =>
  commits.findIndex(({ events }) => events.some((event) => reveals(event) && event.game === game));

const seatWith = (nonce: string, commits: readonly Commit[]) =>
  commits
    .flatMap(({ events }) => events)
    .filter((event) => event.type === 'joined' || event.type === 'paper-set')
    .find((event) => event.nonce === nonce)?.seat;

/** Those of a device's nonces that are where it saw them go, each with the seat that it made. */
const findNonces = (nonces: Evidence['nonces'], log: readonly Commit[]): AuditEvidence['nonces'] =>
  nonces.flatMap(({ nonce, seq }) => {
    const commits = log.filter((commit) => seq === undefined || commit.seq === seq);
    const seat = seatWith(nonce, commits);
    return seat === undefined ? [] : { nonce, seat };
  });

/** The index of the commit that starts a game, or that holds the first throw of a round. */
function openingOf(commits: readonly Commit[], game: number): number {
  const before = endOf(commits, game - 1);
  if (isInPlay(false, commits[before]?.events ?? [])) return before;
  return commits.findIndex(({ events }, index) => index > before && isOpening(events));
}

const isOpening = (events: readonly RoomEvent[]): boolean =>
  events.some(({ type }) => ['started', 'thrown', 'shaken'].includes(type));

function involvementOf({ nonces, since }: Evidence, { base, commits }: Stretch): Involvement {
  const isIn = (nonce: string) => base?.state.nonces.includes(nonce) || seatWith(nonce, commits);
  if (nonces.some(({ nonce }) => isIn(nonce))) return 'contributed';
  return since <= (base?.seq ?? 0) + commits.length ? 'present' : 'late';
}
