import {
  type ClientMessages,
  type Handshake,
  PROTOCOL_VERSION,
  type ServerMessages,
} from '@beetle/protocol';
import { io, type Socket } from 'socket.io-client';

export type RoomSocket = Socket<ServerMessages, ClientMessages>;

export interface Address {
  /** Where the game is served, ending in a slash: `http://localhost:3000/`, `https://x/beetle/`. */
  readonly base: string;
  readonly room: string;
  /** Leave it out to watch. */
  readonly token?: string | undefined;
  /** Watch in spite of having a token, which then only shows that its holder is still there. */
  readonly watch?: boolean | undefined;
}

const FIRST_RECONNECT_MS = 250;
const LONGEST_RECONNECT_MS = 3000;
const CONNECT_TIMEOUT_MS = 8000;

/** A socket of its own that prefers WebSocket, falls back to polling, and never stops trying. */
export function openSocket({ base, room, token, watch }: Address): RoomSocket {
  const url = new URL('socket.io/', base);
  const auth: Handshake = { v: PROTOCOL_VERSION, room, token, watch };
  return io(url.origin, {
    path: url.pathname,
    auth,
    forceNew: true,
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    reconnectionDelay: FIRST_RECONNECT_MS,
    reconnectionDelayMax: LONGEST_RECONNECT_MS,
    timeout: CONNECT_TIMEOUT_MS,
  });
}
