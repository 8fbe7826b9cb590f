import type { Face } from '../dice/face.ts';
import { type InkUsed, NO_INK } from './drawing.ts';
import type { RoomEvent, SeatId } from './messages.ts';
import { anySeatOf, type BaseState, evolveBase, type Removal, type Seat } from './state.ts';

/** The hash of a token. */
export type Holder = string;

/** The holder of a seat that no device has. */
export const NOBODY: Holder = '';

/** A one-time way to take a seat, to share the host role, or to become a scorer. */
export interface Claim {
  /** The hash of its code. */
  readonly digest: string;
  readonly by: Holder;
  readonly seat: SeatId | null;
  readonly host: boolean;
  readonly scorer?: true;
  readonly until: number;
}

/** Dice that are hidden from all but one token. */
interface Cup {
  readonly holder: Holder;
  readonly faces: readonly Face[];
}

/** The part of a room's log that never leaves the server. Stored as it is, like the events. */
export type Sealed =
  | { readonly type: 'chain'; readonly root: string; readonly length: number }
  | {
      readonly type: 'hosts';
      readonly holders: readonly Holder[];
      readonly standIns?: readonly Holder[];
    }
  | { readonly type: 'seat'; readonly seat: SeatId; readonly holder: Holder }
  | { readonly type: 'cup'; readonly seat: SeatId; readonly cup: Cup | null }
  | { readonly type: 'claim'; readonly claim: Claim }
  | { readonly type: 'barred'; readonly holder: Holder }
  | { readonly type: 'scorer'; readonly holder: Holder; readonly digest: string }
  /** With no holder: all of them, and every link that would make one. */
  | { readonly type: 'dismissed'; readonly holder?: Holder };

/** What the sealed records add up to, the names that were taken off the screens, and the ink. */
export interface Vault {
  readonly chain: { readonly root: string; readonly length: number };
  /** More than one when a host uses two devices, or a player has stepped in. */
  readonly hosts: readonly Holder[];
  /** Those of the hosts who stepped in. There is always a host who did not. */
  readonly standIns: readonly Holder[];
  /** Who may type scores, in the order in which they came. One who was dismissed leaves `NOBODY`, so that the rest keep their numbers. */
  readonly scorers: readonly Holder[];
  readonly holders: Readonly<Record<SeatId, Holder>>;
  readonly claims: readonly Claim[];
  readonly barred: readonly Holder[];
  readonly removedNames: Readonly<Record<SeatId, string>>;
  readonly ink: InkUsed;
  readonly cups: Readonly<Record<SeatId, Cup>>;
}

/** What one token holds in a room. */
export interface Holdings {
  readonly seats: readonly SeatId[];
  readonly host: boolean;
  /** Present for a host who took over, and so only runs the game. */
  readonly standIn?: true;
  /** Its number, from 1, if it may type scores. */
  readonly scorer?: number;
  /** For a host: the numbers of those who may, if there are any. */
  readonly scorers?: readonly number[];
  /** Seats that it gave up and can return to, if there are any. */
  readonly left?: readonly SeatId[];
  /** Present if the host removed its last seat, so that it cannot join again. */
  readonly removed?: true;
  /** For a host: the removed seats that are theirs to restore, if there are any. */
  readonly restorable?: readonly Pick<Seat, 'id' | 'name'>[];
}

export const EMPTY_VAULT: Vault = {
  chain: { root: '', length: 0 },
  hosts: [],
  standIns: [],
  scorers: [],
  holders: {},
  claims: [],
  barred: [],
  removedNames: {},
  ink: NO_INK,
  cups: {},
};

/** Several people can be sent a scorer's link at once. Past this many, the oldest lapses. */
const MOST_SCORER_LINKS = 20;

/**
 * `events` were stored with the record. A claim lapses when what it offers changes hands, as by its
 * own use, or is offered anew.
 */
export function evolveVault(
  vault: Vault,
  sealed: Sealed,
  events: readonly RoomEvent[] = [],
): Vault {
  const claimsBut = (seat: SeatId | null, host: boolean) =>
    vault.claims.filter((claim) => !(host && claim.host) && (seat === null || claim.seat !== seat));
  switch (sealed.type) {
    case 'chain':
      return { ...vault, chain: { root: sealed.root, length: sealed.length } };
    case 'hosts': {
      const { holders: hosts, standIns = standInsOfOldRecord(vault, hosts, events) } = sealed;
      // A player who steps in does not spoil the link by which a host means to come back.
      const isTakeOver = sealed.standIns && standIns.length > vault.standIns.length;
      const claims = isTakeOver ? vault.claims : claimsBut(null, true);
      // An offer of someone else's seat is good only while its maker is a host.
      const stands = ({ by, seat }: Claim) => hosts.includes(by) || vault.holders[seat ?? 0] === by;
      return { ...vault, hosts, standIns, claims: claims.filter(stands) };
    }
    case 'seat': {
      const holders = { ...vault.holders, [sealed.seat]: sealed.holder };
      // Neither a device that is given a seat nor one whose seat moves on was put out.
      const parties = [sealed.holder, vault.holders[sealed.seat]];
      const barred = vault.barred.filter((holder) => !parties.includes(holder));
      return { ...vault, holders, barred, claims: claimsBut(sealed.seat, false) };
    }
    case 'claim': {
      const claims = [...claimsBut(sealed.claim.seat, sealed.claim.host), sealed.claim];
      const lapsed = claims.filter(({ scorer }) => scorer).slice(0, -MOST_SCORER_LINKS);
      return { ...vault, claims: claims.filter((claim) => !lapsed.includes(claim)) };
    }
    case 'scorer':
      return {
        ...vault,
        scorers: scorerOf(vault, sealed.holder) ? vault.scorers : [...vault.scorers, sealed.holder],
        claims: vault.claims.filter(({ digest }) => digest !== sealed.digest),
      };
    case 'dismissed': {
      const { holder } = sealed;
      return {
        ...vault,
        scorers: vault.scorers.map((each) => (holder && each !== holder ? each : NOBODY)),
        claims: holder ? vault.claims : vault.claims.filter(({ scorer }) => !scorer),
      };
    }
    case 'cup': {
      const { [sealed.seat]: _, ...others } = vault.cups;
      return { ...vault, cups: sealed.cup ? { ...others, [sealed.seat]: sealed.cup } : others };
    }
    case 'barred':
      return { ...vault, barred: [...vault.barred, sealed.holder] };
    default:
      sealed satisfies never;
      // The record is not quoted, since it may hold a secret.
      throw new Error('A sealed record is of no known type.');
  }
}

/** A scorer's number, or 0 for anyone else. */
const scorerOf = ({ scorers }: Vault, holder: Holder): number =>
  holder === NOBODY ? 0 : scorers.indexOf(holder) + 1;

/** A stand-in runs the game, but only a full host deletes the room or says who its hosts are. */
export const isFullHost = ({ hosts, standIns }: Vault, holder: Holder): boolean =>
  hosts.includes(holder) && !standIns.includes(holder);

/** Whether `actor` is a stand-in, and one of these seats is another host's. */
export const isOutOfReach = (vault: Vault, actor: Holder, seats: readonly SeatId[]): boolean =>
  vault.standIns.includes(actor) &&
  seats.some((seat) => isHostSeat(vault, seat) && vault.holders[seat] !== actor);

/** Undoing a hand-back moves both of its seats. */
export const mayRestore = (vault: Vault, actor: Holder, { id, into }: Removal): boolean =>
  !into || !isOutOfReach(vault, actor, [id, into.seat]);

export const isHostSeat = ({ hosts, holders }: Vault, seat: SeatId): boolean =>
  hosts.some((host) => host === holders[seat]);

/**
 * The stand-ins among `hosts`, for a record from 1.0.0 or 1.1.0, which does not name them. `events`
 * were stored with it. A room whose full hosts have all been put out belongs to those who remain.
 */
function standInsOfOldRecord(
  before: Vault,
  hosts: readonly Holder[],
  events: readonly RoomEvent[],
): Holder[] {
  const tookOver = (holder: Holder) =>
    events.some((event) => event.type === 'host-changed' && before.holders[event.seat] === holder);
  const isFromStandIn = before.claims.some(({ host, by }) => host && before.standIns.includes(by));
  const standIns = hosts.filter((holder) =>
    before.hosts.includes(holder)
      ? before.standIns.includes(holder)
      : tookOver(holder) || isFromStandIn,
  );
  return standIns.length < hosts.length ? standIns : [];
}

/** Keeps the names of the seats that some events remove. `state` is as it was before them. */
export function withRemovedNames(
  vault: Vault,
  state: BaseState,
  events: readonly RoomEvent[],
): Vault {
  if (!events.some(({ type }) => type === 'removed')) return vault;
  const removedNames = { ...vault.removedNames };
  let now = state;
  for (const event of events) {
    const seat = event.type === 'removed' && !event.lapsed && anySeatOf(now, event.seat);
    if (seat) removedNames[seat.id] = seat.name;
    now = evolveBase(now, event);
  }
  return { ...vault, removedNames };
}

/** What a holder has; null stands for a spectator, who has nothing. */
export function holdingsOf(state: BaseState, vault: Vault, holder: Holder | null): Holdings {
  if (holder === null) return { seats: [], host: false };
  const heldIn = (list: readonly Seat[]) =>
    list.filter(({ id }) => vault.holders[id] === holder).map(({ id }) => id);
  const [seats, left, host] = [
    heldIn(state.seats),
    heldIn(state.left),
    vault.hosts.includes(holder),
  ];
  const removed = !host && seats.length + left.length === 0 && vault.barred.includes(holder);
  const restorable = host
    ? state.removed
        .filter((removal) => mayRestore(vault, holder, removal))
        .map(({ id }) => ({ id, name: vault.removedNames[id] ?? '' }))
    : [];
  const scorer = scorerOf(vault, holder);
  const scorers = host ? vault.scorers.flatMap((each, at) => (each === NOBODY ? [] : at + 1)) : [];
  return {
    seats,
    host,
    ...(scorer > 0 && { scorer }),
    ...(scorers.length > 0 && { scorers }),
    ...(vault.standIns.includes(holder) && { standIn: true }),
    ...(left.length > 0 && { left }),
    ...(removed && { removed }),
    ...(restorable.length > 0 && { restorable }),
  };
}
