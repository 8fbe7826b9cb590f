// What `api/control` answers.
import type { WithCreature } from '@beetle/engine';
import type { RoomSummary } from './messages.ts';

export interface ReadableRoom extends RoomSummary, WithCreature {
  /** A drive's, which may be empty. Any other room's is. */
  readonly title: string;
  /** Milliseconds since 1970. */
  readonly lastMove: number;
  readonly bytes: number;
}

/** A room that is damaged, or from a newer version, is listed so that it can be deleted. */
export type ListedRoom =
  | ReadableRoom
  | ({ readonly code: string } & Record<
      Exclude<keyof ReadableRoom, 'code' | keyof WithCreature>,
      null
    >);

export interface RoomsPage {
  readonly rooms: readonly ListedRoom[];
  /** Given as `after`, it gets the next page. Null on the last. */
  readonly next: string | null;
}

export interface TunnelState {
  /**
   * `missing`: cloudflared could not be run. `retrying`: it has failed or been cut off, and is still
   * being tried. `unavailable`: the server has a public address of its own, or is not on loopback.
   */
  readonly status: 'off' | 'starting' | 'on' | 'retrying' | 'missing' | 'unavailable';
  /** While it is `on`. */
  readonly url: string | null;
}

export interface ControlStatus {
  readonly roomCount: number;
  /** As given by `--public-url`. */
  readonly publicUrl: string | null;
  /** Where other devices on the server's networks can reach it, the likeliest first. */
  readonly lan: readonly string[];
  readonly tunnel: TunnelState;
  /** Null when the rooms are in Redis. */
  readonly dataFolder: string | null;
  /** As Node names the server's system. */
  readonly platform: string;
  /** Does for the key until the server stops. Null unless asked for on its own computer. */
  readonly pass: string | null;
}
