import type { Lobby, SeatId } from './lobby.ts';

/** The hash of a token. */
export type Holder = string;

/** The part of a room's log that never leaves the server. Stored as it is, like the events. */
export type Sealed =
  | { readonly type: 'chain'; readonly root: string; readonly length: number }
  | { readonly type: 'host'; readonly holder: Holder }
  | { readonly type: 'seat'; readonly seat: SeatId; readonly holder: Holder };

/** What the sealed entries add up to. */
export interface Vault {
  readonly chain: { readonly root: string; readonly length: number };
  readonly host: Holder | null;
  readonly holders: Readonly<Record<SeatId, Holder>>;
}

/** What one token holds in a room. */
export interface Holdings {
  readonly seats: readonly SeatId[];
  readonly host: boolean;
}

export const EMPTY_VAULT: Vault = { chain: { root: '', length: 0 }, host: null, holders: {} };

export function evolveVault(vault: Vault, sealed: Sealed): Vault {
  switch (sealed.type) {
    case 'chain':
      return { ...vault, chain: { root: sealed.root, length: sealed.length } };
    case 'host':
      return { ...vault, host: sealed.holder };
    case 'seat':
      return { ...vault, holders: { ...vault.holders, [sealed.seat]: sealed.holder } };
  }
}

/** What a holder has; null stands for a spectator, who has nothing. */
export function holdingsOf(lobby: Lobby, vault: Vault, holder: Holder | null): Holdings {
  if (holder === null) return { seats: [], host: false };
  const seats = lobby.seats.filter(({ id }) => vault.holders[id] === holder).map(({ id }) => id);
  return { seats, host: vault.host === holder };
}
