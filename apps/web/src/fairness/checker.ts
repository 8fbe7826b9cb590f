import { playsBeetle } from '@beetle/engine';
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { SERVERLESS } from '../platform/base.ts';
import { type RoomSession, useRoom } from '../room/session.ts';
import { reloadOnce } from '../transport/reloading.ts';
import { askRoom } from '../transport/rooms.ts';
import type { Finding, Question } from './finding.ts';
import { judgeOwnTables } from './own-tables.ts';
import JudgeWorker from './worker.ts?worker';

const CHECKING: Finding = { status: 'checking' };
const UNREACHABLE: Finding = { status: 'unreachable' };

/** Checks one room's dice in a worker, which keeps what has passed. */
class Checker {
  readonly #room: RoomSession;
  readonly #latest = signal({ game: 0, finding: CHECKING });
  #worker: Worker | undefined;
  /** How much of the log the worker holds. */
  #seq = 0;
  /** The last game that passed. */
  #passed = 0;
  #queue = Promise.resolve();
  #closed = false;

  constructor(room: RoomSession) {
    this.#room = room;
  }

  /** A failure stands for every later game too, so that a quick rematch cannot sweep it away. */
  findingFor(game: number): Finding {
    const latest = this.#latest.value;
    return latest.game === game || latest.finding.status === 'failed' ? latest.finding : CHECKING;
  }

  /** Does nothing if that game is being checked, or has been. */
  check(game: number): void {
    const { game: last, finding } = this.#latest.peek();
    if (finding.status === 'failed' || (last === game && finding.status !== 'unreachable')) return;
    // Taken before the log is asked for, so that an honest log holds all of it.
    const evidence = this.#room.evidenceLog.evidence();
    const state = evidence?.showing.state;
    if (evidence && state?.kind === 'drive' && state.view) {
      // The next game's start takes this one's tables out of the view.
      if (state.game?.number !== game || state.phase !== 'finished') return;
      this.#latest.value = { game, finding: judgeOwnTables(state, state.game, evidence) };
      return;
    }
    this.#latest.value = { game, finding: CHECKING };
    if (evidence) this.#queue = this.#queue.then(() => this.#run({ game, evidence }));
  }

  close(): void {
    this.#closed = true;
    this.#worker?.terminate();
  }

  async #run({ game, evidence }: Question): Promise<void> {
    if (this.#closed) return;
    const finding = await this.#ask({ game, evidence }).catch(() => this.#startAfresh());
    if (finding.status === 'passed') this.#passed = game;
    const latest = this.#latest.peek();
    if (latest.finding.status === 'failed') return;
    if (latest.game === game || finding.status === 'failed') this.#latest.value = { game, finding };
  }

  async #ask(question: Question): Promise<Finding> {
    const { seq: until, state } = question.evidence.showing;
    // A dice table's badge speaks for every throw so far, and a game's for that game.
    const skips = playsBeetle(state) && this.#passed < question.game - 1;
    if (skips) this.#startAfresh();
    const start = skips ? { from: question.game } : { after: this.#seq };
    const rest = await askRoom(this.#room.code, (rooms, code) =>
      rooms.transcript(code, { ...start, until, brief: true }),
    );
    if (!rest.ok || this.#closed) return UNREACHABLE;
    return new Promise((resolve, reject) => {
      // The single file has only its own rooms, and so no use for the worker's weight.
      if (SERVERLESS) return reject();
      this.#worker ??= new JudgeWorker();
      this.#worker.onmessage = ({ data }: MessageEvent<{ finding: Finding; seq: number }>) => {
        this.#seq = data.seq;
        resolve(data.finding);
      };
      this.#worker.onerror = (error) => {
        // An upgrade renames the worker's script.
        reloadOnce();
        reject(error);
      };
      this.#worker.postMessage({ ...question, rest: rest.value });
    });
  }

  /** Forgets what has passed. Also for when the worker's own script did not arrive. */
  #startAfresh(): Finding {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#seq = 0;
    this.#passed = 0;
    return UNREACHABLE;
  }
}

export interface Check {
  readonly game: number;
  readonly finding: Finding;
  retry(): void;
}

/** Checks a game that has ended, and tries again when a lost link returns. Null for game 0. */
export function useCheck(game: number): Check | null {
  const room = useRoom();
  const checker = room.helper(Checker);
  const online = room.view.status === 'online';
  const retry = () => checker.check(game);
  useEffect(() => void (game > 0 && retry()), [game, online]);
  return game > 0 ? { game, finding: checker.findingFor(game), retry } : null;
}
