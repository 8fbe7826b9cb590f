import type {
  Base,
  Command,
  Commit,
  DrawnPart,
  Holdings,
  Phase,
  RoomKind,
  RoomOptions,
  RoomState,
  SeatId,
  Summary,
} from '@beetle/engine';
import type { Reaction } from './reactions.ts';
import type { Refusal, RefusalCode } from './refusals.ts';

/** The `auth` of a Socket.IO handshake. Without a token, the client is a spectator. */
export interface Handshake {
  readonly v: number;
  readonly room: string;
  readonly token?: string | undefined;
  /** Watch as a spectator, while the token still counts as present: a host's own projector. */
  readonly watch?: boolean | undefined;
  /** Take the narrower view that the room's kind has for a player, if it has one. */
  readonly lean?: boolean | undefined;
}

/** A commit as it is sent. Only in a narrow view is there a `summary`, or are any `skipped` before it. */
export type SentCommit = Commit & { readonly skipped?: number; readonly summary?: Summary };

export interface Clock {
  /** The room's time, so that a client can count down to the times in the state. */
  readonly now: number;
  /** Since when somebody has been connected and the time steady. No deadline counts the time before. */
  readonly awakeSince: number;
}

export interface Snapshot extends Clock {
  readonly seq: number;
  readonly state: RoomState;
  /** The version of the commits that follow. */
  readonly v: number;
  /** Differs whenever the server's program does. */
  readonly build: string;
}

/** Who is connected. For display only: it is not part of the log, and arrives a little late. */
export interface Presence {
  readonly online: readonly SeatId[];
  readonly watching: number;
  readonly host: {
    readonly online: boolean;
    readonly seats: readonly SeatId[];
    /** From when a player may take over. Null while a host is connected. */
    readonly takeOverAt: number | null;
    /** How long a game must wait for a connected host before a player may take over. */
    readonly graceMs: number;
  };
}

export type CommandMessage = Command & { readonly id: string };

export type Outcome = { readonly ok: true } | Refusal;

/** `id` is null when the message had no usable one. */
export type Reply = Outcome & { readonly id: string | null };

export interface ServerMessages {
  snapshot(snapshot: Snapshot): void;
  you(holdings: Holdings): void;
  commits(commits: readonly SentCommit[]): void;
  presence(presence: Presence): void;
  reply(reply: Reply): void;
  clock(clock: Clock): void;
  reactions(reactions: readonly Reaction[]): void;
  site(site: Site): void;
}

export interface ClientMessages {
  command(command: CommandMessage): void;
  react(reaction: Reaction): void;
}

/** The body of an HTTP error, and the `data` of a `connect_error`. */
export interface RefusalReason {
  readonly code: RefusalCode;
  readonly message: string;
}

/** The body of `POST api/rooms`. */
export type CreateRequest = RoomOptions & {
  readonly token: string;
  /** For a server that has a host password. Parsing leaves it out, so no room can hold it. */
  readonly password?: string | undefined;
};

/** The answer to `GET api/rooms/CODE`. */
export interface RoomSummary {
  readonly code: string;
  readonly kind: RoomKind;
  readonly phase: Phase;
  readonly seatCount: number;
}

/** The answer to `GET api/rooms/CODE/transcript`. */
export interface Transcript {
  readonly format: number;
  readonly room: string;
  readonly commits: readonly Commit[];
  /** With `from`: where the commits begin, unless that is the start of the log. */
  readonly base?: Base | undefined;
  /** With `game`: who won each game that has ended. */
  readonly winners?: readonly (SeatId | null)[] | undefined;
}

/** The answer to `GET api/rooms/CODE/drawings/GAME/SEAT`. */
export interface DrawnBeetle {
  readonly parts: readonly DrawnPart[];
  /** What its artist calls it, if anything. */
  readonly name?: string;
  /** How many times it has been drawn on or named. */
  readonly revision: number;
}

/** The answer to `GET api/site`. */
export interface Site {
  /** The base that other devices can reach, ending in a slash; null if the page's own will do. */
  readonly shareUrl: string | null;
  /** For a page on the server's own computer: the bases that it could share, the likeliest first. */
  readonly networks?: readonly Network[];
}

export interface Network {
  /** As the server's system names the interface. */
  readonly name: string;
  readonly url: string;
}
