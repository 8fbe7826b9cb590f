import { FACES } from '../dice/face.ts';
import { digestOf } from '../fairness/hash.ts';
import { type DiceSource, RoomDice, type Secrets } from '../fairness/room-dice.ts';
import type { Command } from '../lobby/commands.ts';
import type { Commit, RoomEvent } from '../lobby/events.ts';
import { anySeatOf } from '../lobby/state.ts';
import { EMPTY_VAULT } from '../lobby/vault.ts';
import { decide } from '../room/decide.ts';
import { applyCommit, evolve } from '../room/evolve.ts';
import type { RoomState } from '../room/state.ts';
import { agrees, commandBehind, drawnIn, facesIn, gameIn, isPossible, same } from './claims.ts';
import type { Fault, FaultCode, GameAudit } from './verdict.ts';

const AUDITOR = 'auditor';

/** Walks a log, deciding every outcome again with the revealed secrets, as an honest server would. */
export class Auditor {
  readonly #revealed = new Map<number, string>();
  readonly #dice: RoomDice;
  readonly #games = new Map<number, { rolls: number; faces: number[] }>();
  #state: RoomState;
  /** Events that the last decision still owes. */
  #owed: RoomEvent[] = [];
  #seq = 1;

  constructor(first: Commit, all: readonly Commit[]) {
    this.#state = applyCommit(null, { ...first, events: first.events.slice(0, 1) });
    for (const event of all.flatMap(({ events }) => events)) {
      const reveals = event.type === 'ended' || event.type === 'revealed';
      if (reveals && !this.#revealed.has(event.game)) this.#revealed.set(event.game, event.secret);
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
    const game = event?.type === 'started' ? gameIn(this.#state) + 1 : gameIn(this.#state);
    const fault = { code, message, seq: this.#seq, game };
    if (event?.type !== 'rolled' && event?.type !== 'thrown') return fault;
    const { seat } = event;
    const name = anySeatOf(this.#state, seat)?.name ?? `seat ${seat}`;
    return { ...fault, roll: { number: (this.#games.get(game)?.rolls ?? 0) + 1, seat, name } };
  }

  #checkEvent(event: RoomEvent, at: number): Fault | null {
    if (this.#owed.length === 0) {
      const command = commandBehind(event, this.#state);
      const fault = command ? this.#decideAgain(command, event, at) : this.#checkPossible(event);
      if (fault || !command) return fault;
    }
    const expected = this.#owed.shift();
    return !expected || agrees(expected, event) ? null : this.#mismatch(expected, event);
  }

  #checkPossible(event: RoomEvent): Fault | null {
    if (isPossible(event, this.#state)) return null;
    return this.fault('rules', `${JSON.stringify(event)} cannot have happened here.`);
  }

  #decideAgain(command: Command, event: RoomEvent, now: number): Fault | null {
    const state = this.#state;
    const game = gameIn(state) + Number(command.type === 'start');
    const secret = this.#revealed.get(game);
    const opening = command.type === 'start' || (state.kind === 'dice' && !this.#games.has(game));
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
    const decision = decide({ state, vault }, command, context);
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
    if (event.type !== 'started' && event.type !== 'rolled' && event.type !== 'thrown') return;
    const game = gameIn(this.#state);
    const tally = this.#games.get(game) ?? { rolls: 0, faces: FACES.map(() => 0) };
    this.#games.set(game, tally);
    if (event.type !== 'started') tally.rolls++;
    for (const face of drawnIn(event)) tally.faces[face - 1] = (tally.faces[face - 1] ?? 0) + 1;
  }

  #knows(game: number): boolean {
    return this.#state.seed !== null || this.#revealed.has(game);
  }
}
