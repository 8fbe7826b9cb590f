import { FACES, type Face } from '../dice/face.ts';
import { digestOf } from '../fairness/hash.ts';
import { diceFrom } from '../fairness/room-dice.ts';
import type { DriveGame, DriveState } from '../kinds/drive/state.ts';
import { firstSeatOf, type Player, playerOf } from '../play/table.ts';
import type { RoomEvent, SeatId } from '../room/messages.ts';
import { partFor } from '../rules/gains.ts';
import { isComplete, type Parts, withPart } from '../rules/parts.ts';
import { rulesOf } from '../rules/rules.ts';
import { same } from '../text/json.ts';
import { leadsTo } from './evidence.ts';
import type { FaultCode, GameAudit } from './verdict.ts';

/** A face that a phone was shown, with its place in a seat's sequence. */
export interface ShownFace {
  readonly purpose: 'roll' | 'roll-off';
  readonly seat: SeatId;
  readonly n: number;
  readonly face: Face;
}

/** The faces on show in a view, and in the roll-offs of the events that led to it. */
export function facesShown({ game }: DriveState, events: readonly RoomEvent[]): ShownFace[] {
  const shown = (game?.tables ?? []).flatMap((table) =>
    table.recent.flatMap(({ seat, n, face }): ShownFace | [] => {
      const player = playerOf(table, seat);
      return player ? { purpose: 'roll', seat: firstSeatOf(player), n, face } : [];
    }),
  );
  const drawn = new Map<SeatId, number>();
  for (const event of events.slice(events.map(({ type }) => type).lastIndexOf('started') + 1)) {
    if (event.type === 'seated') drawn.clear();
    if (event.type !== 'roll-off') continue;
    for (const [at, seat] of event.seats.entries()) {
      const n = drawn.get(seat) ?? 0;
      drawn.set(seat, n + 1);
      shown.push({ purpose: 'roll-off', seat, n, face: event.faces[at] ?? 1 });
    }
  }
  return shown;
}

/** What a phone knows for itself about a game. */
export interface TableEvidence {
  /** The first commitment that it saw, and which game that was for, if it noted that. */
  readonly commitment: string;
  readonly committedGame?: number | undefined;
  readonly nonces: readonly string[];
  readonly shown: readonly ShownFace[];
}

type Finding =
  | { readonly fault: { readonly code: FaultCode; readonly message: string } }
  | { readonly tally: GameAudit };

const fault = (code: FaultCode, message: string): Finding => ({ fault: { code, message } });

/** Rolls the dice of the tables in a view again, from the secret of the game that has just ended. */
export function auditOwnTables(
  state: DriveState,
  game: DriveGame,
  evidence: TableEvidence,
): Finding {
  const secret = state.commitment;
  if (!isPromised(secret, game.number, evidence)) {
    return fault('secret', 'The revealed secret does not match the commitment.');
  }
  if (!evidence.nonces.every((nonce) => state.nonces.includes(nonce))) {
    return fault('nonce', 'The room lacks the nonce that this device sent.');
  }
  const dice = diceFrom(secret);
  const faceOf = ({ purpose, seat, n }: Omit<ShownFace, 'face'>) =>
    dice.face(state, { purpose, seat, n, game: game.number, nonceCount: game.nonceCount });
  const wrong = evidence.shown.find((shown) => shown.face !== faceOf(shown));
  if (wrong) {
    const { seat, face } = wrong;
    return fault('face', `Seat ${seat} was shown a ${face}, but the dice give ${faceOf(wrong)}.`);
  }
  const all: Face[] = [];
  for (const player of ownRollers(game)) {
    const draw = { purpose: 'roll', seat: firstSeatOf(player) } as const;
    const faces = Array.from({ length: player.rolls }, (_, n) => faceOf({ ...draw, n }));
    if (!isMadeOf(faces, player, game)) {
      return fault('rules', `The beetle of seat ${player.seat} is not what its dice give.`);
    }
    all.push(...faces);
  }
  const faces = FACES.map((face) => all.filter((each) => each === face).length);
  return { tally: { game: game.number, rolls: all.length, faces, checked: true } };
}

/** Whoever rolled on a phone, at the tables that a view holds. */
export const ownRollers = ({ tables }: DriveGame): Player[] =>
  tables.flatMap(({ players, unseen }) => (unseen ? [] : players.filter(({ paper }) => !paper)));

/** Where the game is known, no other secret of the chain will do. */
function isPromised(secret: string, game: number, { commitment, committedGame }: TableEvidence) {
  if (committedGame === undefined) return leadsTo(secret, commitment);
  let link = secret;
  for (let number = game; number >= committedGame; number--) link = digestOf(link);
  return link === commitment;
}

function isMadeOf(faces: readonly Face[], { parts, place }: Player, game: DriveGame): boolean {
  const rules = rulesOf(game);
  const made = faces.reduce((before: Parts, face) => {
    const part = partFor(rules, before, face);
    return part ? withPart(before, part) : before;
  }, game.begunWith);
  const sorted = (each: Parts) => Object.entries(each).sort();
  return same(sorted(made), sorted(parts)) && isComplete(rules, made) === (place === 1);
}
