import {
  type ClientMessages,
  type Handshake,
  PROTOCOL_VERSION,
  type RefusalReason,
  type ServerMessages,
} from '@beetle/protocol';
import { Manager, type Socket } from 'socket.io-client';
import { type Address, CLOSED, type Transport } from './transport.ts';

type RoomSocket = Socket<ServerMessages, ClientMessages>;

const FIRST_RECONNECT_MS = 250;
const LONGEST_RECONNECT_MS = 3000;
/** Short, since polling is tried next, and is given longer. */
const WEBSOCKET_TIMEOUT_MS = 3500;
const POLLING_TIMEOUT_MS = 8000;

const MESSAGES = [
  'snapshot',
  'you',
  'commits',
  'presence',
  'clock',
  'reply',
  'reactions',
  'site',
] as const;

/** Links to the server at `base`, which ends in a slash: `https://example.org/beetle/`. */
export const socketTransport =
  (base: string): Transport =>
  (address, listener) => {
    const socket = openSocket(base, address);
    for (const name of MESSAGES) socket.on(name, listener[name]);
    socket.io.on('open', listener.opened);
    socket.on('disconnect', listener.dropped);
    // Socket.IO gives up only when the server refuses the handshake.
    socket.on('connect_error', ({ data = CLOSED }: Error & { data?: RefusalReason }) => {
      if (!socket.active) listener.refused(data);
    });
    return {
      send: (command) => socket.emit('command', command),
      react: (reaction) => socket.emit('react', reaction),
      restart: () => socket.disconnect().connect(),
      close: () => socket.disconnect(),
    };
  };

/** A socket of its own that prefers WebSocket, falls back to polling, and never stops trying. */
function openSocket(base: string, { room, token, watch, lean }: Address): RoomSocket {
  const url = new URL('socket.io/', base);
  const auth: Handshake = { v: PROTOCOL_VERSION, room, token, watch, lean };
  const query = { room, deflate: true };
  const manager = new Manager(url.origin, {
    path: url.pathname,
    query,
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    reconnectionDelay: FIRST_RECONNECT_MS,
    reconnectionDelayMax: LONGEST_RECONNECT_MS,
    timeout: WEBSOCKET_TIMEOUT_MS,
  });
  const socket: RoomSocket = manager.socket('/', { auth });
  avoidSwallowedUpgrades(socket);
  // Some Safaris offer compression and then choke on it, and the snapshot is where that shows.
  let served = false;
  socket.on('snapshot', () => {
    served = true;
  });
  socket.io.on('close', (reason) => {
    if (!served && reason !== 'forced close') query.deflate = false;
    served = false;
  });
  return socket;
}

/**
 * Engine.IO falls back only when a WebSocket fails, not when it is never answered. So after a timeout,
 * and for as long as polling is what works, a link begins by polling and upgrades if it can.
 */
function avoidSwallowedUpgrades(socket: RoomSocket): void {
  const manager = socket.io;
  const pollFirst = (on: boolean) => {
    manager.opts.transports = on ? ['polling', 'websocket'] : ['websocket', 'polling'];
    manager.opts.tryAllTransports = !on;
    manager.reconnectionDelayMax(on ? FIRST_RECONNECT_MS : LONGEST_RECONNECT_MS);
    manager.timeout(on ? POLLING_TIMEOUT_MS : WEBSOCKET_TIMEOUT_MS);
  };
  // Engine.IO leaves it open, and a browser holds every later WebSocket to that server behind it.
  const dropUnopened = () => manager.engine.id || manager.engine.transport.close();
  manager.on('error', ({ message }) => {
    if (manager.engine.id) return;
    pollFirst(message === 'timeout' && manager.timeout() === WEBSOCKET_TIMEOUT_MS);
    dropUnopened();
  });
  manager.on('close', dropUnopened);
  manager.on('open', () => {
    // Polling can open and then fail, as behind a balancer that is not sticky.
    pollFirst(false);
    manager.engine.once('upgrade', () => pollFirst(false));
  });
  socket.on('connect', () => pollFirst(manager.engine.transport.name === 'polling'));
}
