import type {
  CommandMessage,
  Handshake,
  Reaction,
  RefusalReason,
  ServerMessages,
} from '@beetle/protocol';

/** A room, and who is asking. Without a token, or with `watch`, the client only watches. */
export type Address = Omit<Handshake, 'v'>;

/** What a link tells its client: the room's messages, and news of itself. */
export interface LinkListener extends ServerMessages {
  /** The other end has been reached, and a snapshot should follow. */
  opened(): void;
  /** It will be opened again without being asked. */
  dropped(): void;
  /** The room would not have it. It stays closed unless it is restarted. */
  refused(reason: RefusalReason): void;
}

/** One client's way to one room. */
export interface Link {
  send(command: CommandMessage): void;
  react(reaction: Reaction): void;
  /** Drops whatever is open, and begins again with a fresh snapshot. */
  restart(): void;
  close(): void;
}

/** Opens a link. It must not call the listener before it has returned. */
export type Transport = (address: Address, listener: LinkListener) => Link;

/** Why a link has ended, when the room gave no reason. */
export const CLOSED: RefusalReason = { code: 'unavailable', message: 'The connection was closed.' };
