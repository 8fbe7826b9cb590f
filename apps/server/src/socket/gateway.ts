import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { MAX_MESSAGE_BYTES, type Problem, SERVER_REFUSALS } from '@beetle/protocol';
import type { Logger } from 'pino';
import { Server } from 'socket.io';
import type { AddressLimits } from '../guards/address-limits.ts';
import { isOwnOrigin, type OriginOptions } from '../guards/origin.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { admit } from './admission.ts';
import { Audience } from './audience.ts';
import { takeCommands } from './commands.ts';
import type { RoomServer, RoomSocket } from './types.ts';

/** A dead link is noticed within the sum of these; Socket.IO's defaults take 45 s. */
const PING_INTERVAL_MS = 10_000;
const PING_TIMEOUT_MS = 8000;
const HANDSHAKE_TIMEOUT_MS = 15_000;

export interface GatewayParts {
  readonly rooms: Rooms;
  readonly limits: AddressLimits;
  readonly origins: OriginOptions;
  readonly log: Logger;
}

/** The Socket.IO side of the server: it lets sockets in and puts each with its room's audience. */
export class Gateway {
  readonly #io: RoomServer;
  readonly #parts: GatewayParts;
  readonly #audiences = new Map<string, Audience>();

  constructor(http: HttpServer, parts: GatewayParts) {
    this.#parts = parts;
    this.#io = new Server(http, {
      serveClient: false,
      maxHttpBufferSize: MAX_MESSAGE_BYTES,
      pingInterval: PING_INTERVAL_MS,
      pingTimeout: PING_TIMEOUT_MS,
      connectTimeout: HANDSHAKE_TIMEOUT_MS,
      allowRequest: (request, answer) => {
        const objection = this.#objectionTo(request);
        answer(objection, objection === null);
      },
    });
    this.#io.engine.on('connection', (link: RoomSocket['conn']) => {
      link.once('close', parts.limits.connected(parts.limits.addressOf(link.request)));
    });
    this.#io.use((socket, next) => void this.#admit(socket, next));
    this.#io.on('connection', (socket) => this.#seat(socket));
  }

  /** Drops every link, in a way that makes clients reconnect, and stops the HTTP server. */
  close(): Promise<void> {
    return this.#io.close();
  }

  /** A client that is refused here keeps trying, unlike one that is refused its handshake. */
  #objectionTo(request: IncomingMessage): string | null {
    const { limits, origins } = this.#parts;
    if (!isOwnOrigin(request, origins)) return SERVER_REFUSALS['bad-origin'];
    return limits.mayConnect(limits.addressOf(request)) ? null : SERVER_REFUSALS['rate-limited'];
  }

  async #admit(socket: RoomSocket, next: (refusal?: Error) => void): Promise<void> {
    try {
      const audienceOf = (code: string) => this.#audiences.get(code);
      const result = await admit(socket, { ...this.#parts, audienceOf });
      if ('lease' in result) {
        socket.data = result;
        // Socket.IO says nothing more about a link that closes before it has connected.
        if (socket.conn.readyState === 'open') socket.conn.once('close', result.lease.release);
        else result.lease.release();
        next();
      } else {
        const data: Problem = { code: result.code, message: result.message };
        next(Object.assign(new Error(data.message), { data }));
      }
    } catch (error) {
      this.#parts.log.error({ err: error }, 'A room could not be opened');
      socket.conn.close();
    }
  }

  #seat(socket: RoomSocket): void {
    const { lease, holder } = socket.data;
    const { code } = lease.room;
    const audience = this.#audiences.get(code) ?? new Audience(this.#io, lease.room);
    this.#audiences.set(code, audience);
    audience.add(socket);
    const maySend = () => !this.#parts.limits.enabled || (!!holder && audience.maySend(holder));
    takeCommands(socket, maySend, this.#parts.log);
    socket.once('disconnect', () => {
      audience.remove(socket);
      if (audience.size === 0) {
        audience.close();
        this.#audiences.delete(code);
      }
      socket.conn.off('close', lease.release);
      lease.release();
    });
  }
}
