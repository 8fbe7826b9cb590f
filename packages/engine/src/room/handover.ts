import { digestOf } from '../fairness/hash.ts';
import { accept, type Decide, holds, isHost, ownSeat, type Room } from './decision.ts';
import type { SeatId } from './messages.ts';
import { type Refusal, refuse } from './refusal.ts';
import { anySeatOf, type BaseState, seatOf } from './state.ts';
import {
  type Claim,
  type Holder,
  isFullHost,
  isOutOfReach,
  NOBODY,
  type Sealed,
  type Vault,
} from './vault.ts';

// The ways in which a seat or the host role passes from one token to another. A name is never one.

/** How long a claim code that moves a seat or shares the host role can be used. */
export const CLAIM_LIFETIME_MS = 60 * 60 * 1000;

/** Whether an offer gives more than its maker may. That can change before it is taken up. */
const isBeyond = (
  vault: Vault,
  { by, seat, host, scorer }: Omit<Claim, 'digest' | 'until'>,
): boolean =>
  (host && !isFullHost(vault, by)) ||
  (!!scorer && !vault.hosts.includes(by)) ||
  (seat !== null && isOutOfReach(vault, by, [seat]));

/** The sender makes the code, so that the server never has to send a secret. */
export const offer: Decide<'offer'> = (room, command, context, { hasScorers }) => {
  const { code, seat = null, host = false, scorer } = command;
  const offered = { seat, host, ...(scorer && { scorer }) };
  if (isBeyond(room.vault, { by: context.actor, ...offered })) return refuse('not-host');
  if (scorer && !hasScorers) return refuse('wrong-kind');
  if (!isHost(room, context) && (seat === null || !holds(room, seat, context))) {
    return refuse('not-your-seat');
  }
  if (seat === null && !host && !scorer) return refuse('no-seat');
  const holder = seat === null ? '' : holderAt(room, seat);
  if (typeof holder !== 'string') return holder;
  const claim = {
    digest: digestOf(code),
    by: context.actor,
    ...offered,
    until: context.now + CLAIM_LIFETIME_MS,
  };
  return accept([{ type: 'offered', ...offered }], [{ type: 'claim', claim }]);
};

/** A seat moves to the sender. The host role is shared with them, in full. */
export const claim: Decide<'claim'> = ({ state, vault }, { code }, context) => {
  const digest = digestOf(code);
  const found = vault.claims.find((each) => each.digest === digest && context.now < each.until);
  if (!found || (found.seat !== null && !anySeatOf(state, found.seat))) return refuse('bad-claim');
  if (isBeyond(vault, found)) return refuse('bad-claim');
  const { seat, host, scorer } = found;
  const sealed: Sealed[] = host ? [hostsWith(vault, context.actor, { standIn: false })] : [];
  if (seat !== null) sealed.push(...seatMoved(vault, seat, found.by, context.actor));
  if (scorer) sealed.push({ type: 'scorer', holder: context.actor, digest });
  return accept([{ type: 'handed-over', seat, host, ...(scorer && { scorer }) }], sealed);
};

/** A cup goes too only if whoever sees under it made the offer. A host's link is no way to look. */
function seatMoved(vault: Vault, seat: SeatId, offerer: Holder, holder: Holder): Sealed[] {
  const cup = vault.cups[seat];
  const moved: Sealed = { type: 'seat', seat, holder };
  return cup?.holder === offerer
    ? [moved, { type: 'cup', seat, cup: { ...cup, holder } }]
    : [moved];
}

/** The seat's holder becomes the only host. */
export const passHost: Decide<'pass-host'> = (room, { seat }, { actor }) => {
  if (!isFullHost(room.vault, actor)) return refuse('not-host');
  const holder = seatOf(room.state, seat) ? holderAt(room, seat) : refuse('no-seat');
  if (typeof holder !== 'string') return holder;
  if (holder === NOBODY) return refuse('no-device');
  return accept([{ type: 'host-changed', seat }], [onlyHost(holder)]);
};

/** The sender becomes the only host, and has no scorers, since a link may have gone astray. One who has no seat is told as seat 0. */
export const soleHost: Decide<'sole-host'> = (room, _command, context, { hasScorers }) => {
  if (!isFullHost(room.vault, context.actor)) return refuse('not-host');
  const seat = ownSeat(room, context);
  const dismissed: Sealed[] = hasScorers ? [{ type: 'dismissed' }] : [];
  return accept([{ type: 'host-changed', seat }], [onlyHost(context.actor), ...dismissed]);
};

/** The sender stands in. The absent host keeps the role, and finds the controls working on coming back. */
export const takeOver: Decide<'take-over'> = (room, _command, context) => {
  const seat = ownSeat(room, context);
  if (!seat) return refuse('not-a-player');
  if (!context.hostAbsent) return refuse('host-present');
  const standIn = !isFullHost(room.vault, context.actor);
  return accept(
    [{ type: 'host-changed', seat }],
    [hostsWith(room.vault, context.actor, { standIn })],
  );
};

export function holderAt({ state, vault }: Room<BaseState>, seat: SeatId): Holder | Refusal {
  const found = anySeatOf(state, seat);
  if (!found) return refuse('no-seat');
  return found.computer ? refuse('computer-seat') : (vault.holders[seat] ?? NOBODY);
}

export const onlyHost = (holder: Holder): Sealed => ({
  type: 'hosts',
  holders: [holder],
  standIns: [],
});

const besides = (holders: readonly Holder[], holder: Holder) =>
  holders.filter((each) => each !== holder);

const hostsWith = (vault: Vault, holder: Holder, { standIn }: { standIn: boolean }): Sealed => ({
  type: 'hosts',
  holders: [...new Set([...vault.hosts, holder])],
  standIns: [...besides(vault.standIns, holder), ...(standIn ? [holder] : [])],
});

export const hostsWithout = ({ hosts, standIns }: Vault, holder: Holder): Sealed => ({
  type: 'hosts',
  holders: besides(hosts, holder),
  standIns: besides(standIns, holder),
});
