import type { Server as HttpServer, IncomingMessage } from 'node:http';
import {
  MAX_MESSAGE_BYTES,
  type Refusal,
  type RefusalReason,
  refuse,
  SERVER_REFUSALS,
  type Site,
} from '@beetle/protocol';
import { admit, type PeerSession, type Rooms } from '@beetle/runtime';
import { Server, type Socket } from 'socket.io';
import type { AddressLimits } from '../guards/address-limits.ts';
import { isOwnOrigin, type OriginOptions } from '../guards/origin.ts';
import type { Monitor } from '../monitor.ts';
import { ConnectionGuard } from './connection-guard.ts';
import { DEFLATE, declineDeflate } from './deflate.ts';
import type { EngineSocket } from './innards.ts';
import { Backlog, SocketPeer } from './peer.ts';

/** A dead connection is noticed within the sum of these; Socket.IO's defaults take 45 s. */
const PING_INTERVAL_MS = 10_000;
const PING_TIMEOUT_MS = 8000;
const HANDSHAKE_TIMEOUT_MS = 15_000;

const NOT_A_COMMAND = refuse('bad-message', 'The only messages to send are "command" and "react".');

interface GatewayParts {
  readonly rooms: Rooms;
  readonly limits: AddressLimits;
  readonly origins: OriginOptions;
  readonly monitor: Monitor;
}

/** A socket's `data`, once it has been let in. */
interface Admitted {
  readonly session: PeerSession;
  readonly close: () => void;
}

/** The Socket.IO side of the server: it lets sockets in, and makes each a peer of its room. */
export function openGateway(http: HttpServer, parts: GatewayParts) {
  const { limits, monitor } = parts;
  const guard = new ConnectionGuard(monitor, limits.enabled);
  const io = new Server(http, {
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    pingInterval: PING_INTERVAL_MS,
    pingTimeout: PING_TIMEOUT_MS,
    connectTimeout: HANDSHAKE_TIMEOUT_MS,
    perMessageDeflate: DEFLATE,
    allowRequest: (request, answer) => {
      const refusal = refusalOf(request, parts);
      answer(refusal, refusal === null);
    },
  });
  io.engine.use(declineDeflate(parts.rooms));
  io.engine.on('connection', (conn: EngineSocket) => {
    conn.once('close', limits.connected(limits.addressOf(conn.request)));
    guard.add(conn);
  });
  const backlog = new Backlog();
  io.use(admitter(parts)).on('connection', (socket) => startSession(socket, backlog));
  return {
    /** Says that the address for guests has changed. */
    tellAll: (site: Site): void => void io.emit('site', site),
    /** Drops every connection, in a way that makes clients reconnect, and stops the HTTP server. */
    close(): Promise<void> {
      guard.stop();
      return io.close();
    },
  };
}

/** A client that is refused here keeps trying, unlike one that is refused its handshake. */
function refusalOf(request: IncomingMessage, { rooms, limits, origins }: GatewayParts) {
  if (rooms.stopping) return SERVER_REFUSALS.unavailable;
  if (!isOwnOrigin(request, origins)) return SERVER_REFUSALS['bad-origin'];
  return limits.mayConnect(limits.addressOf(request)) ? null : SERVER_REFUSALS['rate-limited'];
}

function admitter({ rooms, limits, monitor }: GatewayParts) {
  /** Connections that are in, or on their way in. A second handshake would let one count as a crowd. */
  const admitted = new WeakSet<EngineSocket>();
  return async (socket: Socket, next: (refusal?: Error) => void): Promise<void> => {
    const { conn } = socket;
    if (admitted.has(conn)) return void conn.close(true);
    admitted.add(conn);
    try {
      const address = limits.addressOf(socket.request);
      const result = await admit(rooms, socket.handshake.auth, address, (code, found) =>
        limits.mayLearn(address, code, found),
      );
      if (result.ok) attach(socket, result);
      else admitted.delete(conn);
      next(result.ok ? undefined : connectError(result));
    } catch (error) {
      monitor.failed(error);
      conn.close();
    }
  };
}

/** Socket.IO says nothing more about a socket that closes before it has connected, so it is watched. */
function attach(socket: Socket, session: PeerSession): void {
  const close = () => {
    socket.conn.off('close', close);
    session.close();
  };
  socket.data = { session, close } satisfies Admitted;
  if (socket.conn.readyState === 'open') socket.conn.on('close', close);
  else close();
}

function startSession(socket: Socket, backlog: Backlog): void {
  const { session, close }: Admitted = socket.data;
  socket.onAny((name, input) => {
    if (name === 'command') session.command(input);
    else if (name === 'react') session.react(input);
    else session.reply(input, NOT_A_COMMAND);
  });
  // Without a listener, a client's own event named "error" is thrown by Node.
  socket.on('error', ignore).on('disconnect', close);
  session.start(new SocketPeer(socket, backlog, socket.handshake.auth.lean === true));
}

function ignore(): void {}

const connectError = ({ code, message }: Refusal): Error =>
  Object.assign(new Error(message), { data: { code, message } satisfies RefusalReason });
