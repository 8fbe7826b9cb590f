import { FACES, type Face } from '../dice/face.ts';
import { digestOf } from '../fairness/hash.ts';
import { type DiceSource, RoomDice, type Secrets } from '../fairness/room-dice.ts';
import { decideAsLogged } from '../kinds/decide.ts';
import { applyCommit, evolve } from '../kinds/evolve.ts';
import { eventRulesIn, eventRulesOf, kindOf } from '../kinds/registry.ts';
import type { RoomState } from '../room/kind-types.ts';
import type { Command, Commit, RoomEvent } from '../room/messages.ts';
import { anySeatOf } from '../room/state.ts';
import { EMPTY_VAULT } from '../room/vault.ts';
import { same } from '../text/json.ts';
import { type Evidence, EvidenceCheck } from './evidence.ts';
import type { Base } from './starting-point.ts';
import type { Fault, FaultCode, GameAudit, Verdict } from './verdict.ts';

const AUDITOR = 'auditor';

/**
 * Checks a room's public log: its secrets against their commitments, every face, and the rules.
 * The commits must be well formed, and follow `base` or else begin with `created`.
 */
export function audit(commits: readonly Commit[], evidence?: Evidence, base?: Base): Verdict {
  const auditor = new Auditor(base?.state ?? openingOf(commits), commits);
  const against = evidence && new EvidenceCheck(evidence, base);
  const fault = firstFault(auditor, commits, (base?.seq ?? 0) + 1, against);
  return { fault, seed: auditor.state.seed, games: auditor.games };
}

function openingOf([first]: readonly Commit[]): RoomState {
  if (!first) throw new RangeError('A log has at least one commit.');
  return applyCommit(null, { ...first, events: first.events.slice(0, 1) });
}

/** A gap is reported last, because the roll that goes wrong after it says more. */
function firstFault(
  auditor: Auditor,
  commits: readonly Commit[],
  firstSeq: number,
  against?: EvidenceCheck,
): Fault | null {
  let gap: Fault | null = null;
  for (const [index, commit] of commits.entries()) {
    const fault = auditor.check(commit);
    if (fault) return fault;
    const mismatch = against?.check(commit, auditor.state);
    if (mismatch) return auditor.fault(...mismatch);
    if (commit.seq !== firstSeq + index || commit.events.length === 0) {
      gap ??= auditor.fault('gap', `Commit ${firstSeq + index} is missing, empty or out of place.`);
    }
  }
  const mismatch = against?.close();
  return gap ?? (mismatch ? auditor.fault(...mismatch) : null);
}

/** Walks a log, deciding every outcome again with the revealed secrets, as an honest server would. */
class Auditor {
  readonly #revealed = new Map<number, string>();
  readonly #dice: RoomDice;
  readonly #games = new Map<number, { rolls: number; faces: number[] }>();
  #state: RoomState;
  /** Events that the last decision still owes. */
  #owed: RoomEvent[] = [];
  #seq = 1;

  constructor(state: RoomState, all: readonly Commit[]) {
    this.#state = state;
    for (const event of all.flatMap(({ events }) => events)) {
      const shown = eventRulesOf(event).reveals?.(event);
      if (shown && !this.#revealed.has(shown.game)) this.#revealed.set(shown.game, shown.secret);
    }
    const secrets: Secrets = {
      covers: () => true,
      secret: (game) => this.#revealed.get(game) ?? '',
    };
    this.#dice = new RoomDice(secrets);
  }

  get state(): RoomState {
    return this.#state;
  }

  get games(): GameAudit[] {
    return [...this.#games].map(([game, tally]) => ({
      game,
      ...tally,
      checked: this.#knows(game),
    }));
  }

  /** Checks the next commit and applies it. */
  check({ seq, at, events }: Commit): Fault | null {
    this.#seq = seq;
    for (const event of events) {
      const fault = this.#checkEvent(event, at);
      if (fault) return fault;
      this.#state = evolve(this.#state, event, at);
      this.#tally(event);
    }
    const [missing] = this.#owed;
    return missing ? this.fault('rules', `"${missing.type}" is missing.`) : null;
  }

  /** A fault at the place that the walk has reached. */
  fault(code: FaultCode, message: string, event?: RoomEvent): Fault {
    const game = this.#gameOf(event);
    const fault = { code, message, seq: this.#seq, game };
    const seat = event && eventRulesOf(event).roller?.(event);
    if (seat === undefined) return fault;
    const name = anySeatOf(this.#state, seat)?.name || `seat ${seat}`;
    return { ...fault, roll: { number: (this.#games.get(game)?.rolls ?? 0) + 1, seat, name } };
  }

  /** The game that the walk has reached, or the next if `event` is about to start it. */
  #gameOf(event?: RoomEvent): number {
    const game = kindOf(this.#state).gameIn(this.#state);
    return event && eventRulesOf(event).startsGame ? game + 1 : game;
  }

  #checkEvent(event: RoomEvent, at: number): Fault | null {
    if (this.#owed.length === 0) {
      const command = eventRulesIn(this.#state, event).commandBehind?.(event, this.#state);
      const fault = command ? this.#decideAgain(command, event, at) : this.#checkPossible(event);
      if (fault || !command) return fault;
    }
    const expected = this.#owed.shift();
    return !expected || agrees(expected, event) ? null : this.#mismatch(expected, event);
  }

  #checkPossible(event: RoomEvent): Fault | null {
    const state = this.#state;
    if (eventRulesIn(state, event).isPossible?.(event, state, kindOf(state)) ?? true) return null;
    return this.fault('rules', `${JSON.stringify(event)} cannot have happened here.`);
  }

  #decideAgain(command: Command, event: RoomEvent, now: number): Fault | null {
    const state = this.#state;
    const game = this.#gameOf(event);
    const secret = this.#revealed.get(game);
    const opening = game > 0 && !this.#games.has(game);
    if (opening && secret !== undefined && digestOf(secret) !== state.commitment) {
      return {
        ...this.fault('secret', 'The revealed secret does not match the commitment.'),
        game,
      };
    }
    const holders = 'seat' in command && command.seat ? { [command.seat]: AUDITOR } : {};
    const vault = { ...EMPTY_VAULT, hosts: [AUDITOR], holders };
    const dice = this.#knows(game) ? this.#dice : this.#onTrust(event);
    const context = { actor: AUDITOR, now, dice, awakeSince: 0, hostAbsent: false };
    const decision = decideAsLogged({ state, vault }, command, context);
    if (!decision.ok) return this.fault('rules', `The rules refuse it (${decision.code}).`, event);
    this.#owed = [...decision.events];
    return null;
  }

  /** Dice that show what the log says. Past that they count upwards, so that any tie is broken. */
  #onTrust(event: RoomEvent): DiceSource {
    const faces = drawnIn(event);
    let drawn = 0;
    const face = () => faces[drawn++] ?? FACES[drawn % FACES.length] ?? 1;
    return { secrets: this.#dice.secrets, face };
  }

  #mismatch(expected: RoomEvent, event: RoomEvent): Fault {
    const faces = { logged: facesIn(event), expected: facesIn(expected) };
    if (expected.type === event.type && !same(faces.expected, faces.logged)) {
      const message = `The log says ${faces.logged.join(' ')}, but the dice give ${faces.expected.join(' ')}.`;
      return { ...this.fault('face', message, event), faces };
    }
    const message = `The log says ${JSON.stringify(event)}, but the rules give ${JSON.stringify(expected)}.`;
    return this.fault('rules', message, event);
  }

  #tally(event: RoomEvent): void {
    const { startsGame, roller, uncovers } = eventRulesOf(event);
    if (!startsGame && !roller && !uncovers) return;
    const game = this.#gameOf();
    const tally = this.#games.get(game) ?? { rolls: 0, faces: FACES.map(() => 0) };
    this.#games.set(game, tally);
    if (roller) tally.rolls++;
    for (const face of drawnIn(event)) tally.faces[face - 1] = (tally.faces[face - 1] ?? 0) + 1;
  }

  #knows(game: number): boolean {
    return this.#state.seed !== null || this.#revealed.has(game);
  }
}

const facesIn = (event: RoomEvent): readonly Face[] => eventRulesOf(event).faces?.(event) ?? [];

/** The faces that an event took from the dice: not those that were held. */
const drawnIn = (event: RoomEvent): readonly Face[] =>
  facesIn(event).filter((_, index) => !eventRulesOf(event).held?.(event).includes(index));

/** Whether `logged` says all that `expected` does. It may have more fields, as a later version's will. */
const agrees = (expected: RoomEvent, logged: RoomEvent): boolean =>
  Object.entries(expected).every(([key, value]) => same(value, Reflect.get(logged, key)));
