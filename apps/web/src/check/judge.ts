import { audit, type Commit, type RoomEvent, type Witness } from '@beetle/engine';
import { readTranscript } from '@beetle/protocol';
import type { Evidence } from '../state/witness.ts';
import type { Failure, Pass, Question, Testimony } from './finding.ts';

/** No seat has this id, so the audit misses a nonce that is given it. */
const NO_SEAT = 0;

const failure = (fault: Failure['fault']): Failure => ({ status: 'failed', fault });

/** Holds the log so far, so that each check needs only the commits that came after it. */
export class Judge {
  #log: readonly Commit[] = [];

  /** The `seq` of the last commit that has passed. */
  get seq(): number {
    return this.#log.length;
  }

  /** `rest` is whatever the server sent as the transcript after `seq`. */
  hear(rest: unknown, question: Question): Pass | Failure {
    const { format, commits } = Object(rest) as Record<string, unknown>;
    const read = readTranscript({
      format,
      commits: Array.isArray(commits) && [...this.#log, ...commits],
    });
    if (!read.ok) return failure({ code: 'unreadable', message: read.message });
    const finding = weighAny(read.commits, question);
    if (finding.status === 'passed') this.#log = read.commits;
    return finding;
  }
}

/** A log that cannot even be replayed must not pass for a weak connection. */
function weighAny(log: readonly Commit[], question: Question): Pass | Failure {
  try {
    return weigh(log, question);
  } catch (error) {
    return failure({ code: 'unreadable', message: String(error) });
  }
}

function weigh(log: readonly Commit[], { game, evidence }: Question): Pass | Failure {
  const events = log.flatMap((commit) => commit.events);
  const { fault, seed, games } = audit(log, witnessOf(evidence, events));
  if (fault) return failure(fault);
  const tally = games.find((one) => one.game === game);
  if (!tally?.checked) return failure({ code: 'unrevealed', game });
  return {
    status: 'passed',
    seed,
    tally,
    testimony: testimonyOf(evidence, log.slice(0, openingOf(log, game))),
    secret: events.filter(reveals).find((event) => event.game === game)?.secret,
    commits: evidence.showing.state.kind === 'table' ? log : [],
  };
}

const reveals = (event: RoomEvent) => event.type === 'ended' || event.type === 'revealed';

const seatWith = (nonce: string, events: readonly RoomEvent[]) =>
  events.filter((event) => event.type === 'joined').find((event) => event.nonce === nonce)?.seat;

const witnessOf = (evidence: Evidence, events: readonly RoomEvent[]): Witness => ({
  ...evidence,
  nonces: evidence.nonces.map(({ nonce, seat }) => ({
    nonce,
    seat: seat ?? seatWith(nonce, events) ?? NO_SEAT,
  })),
});

/** The index of the commit that starts a game, or that holds the first throw of a round. */
function openingOf(log: readonly Commit[], game: number): number {
  const before = log.findIndex(({ events }) =>
    events.some((event) => reveals(event) && event.game === game - 1),
  );
  const opens = ({ type }: RoomEvent) => type === 'started' || type === 'thrown';
  return log.findIndex(({ events }, index) => index > before && events.some(opens));
}

function testimonyOf({ nonces, since }: Evidence, beforePlay: readonly Commit[]): Testimony {
  const events = beforePlay.flatMap((commit) => commit.events);
  if (nonces.some(({ nonce }) => seatWith(nonce, events))) return 'contributed';
  return since <= beforePlay.length ? 'present' : 'late';
}
