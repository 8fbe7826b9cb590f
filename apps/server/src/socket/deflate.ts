import type { IncomingMessage } from 'node:http';
import { kindOf } from '@beetle/engine';
import type { Rooms } from '@beetle/runtime';

/** ws itself compresses nothing: it would do so once for each socket, where a peer does it once for all. */
export const DEFLATE = {
  threshold: Number.POSITIVE_INFINITY,
  serverNoContextTakeover: true,
  clientNoContextTakeover: true,
};

const OFFER = 'sec-websocket-extensions';
/** Safari 15 offers it, and then drops the connection on a large message. */
const BROKEN_CLIENT = /\bOS 15_|\bVersion\/15\./;

/**
 * Engine.IO middleware. A browser that is let compress does so to every command, and each then costs
 * more than the roll in it. So the offer is turned down for a room that is known to be small, and
 * for a client that cannot take the frames that everyone else is sent.
 */
export const declineDeflate =
  (rooms: Rooms) =>
  ({ headers, url = '' }: IncomingMessage, _response: unknown, next: () => void): void => {
    const query = new URLSearchParams(url.split('?')[1]);
    const state = rooms.stateIfLive(query.get('room') ?? '');
    const isSmall = state && !kindOf(state).viewFor;
    const isUnfit =
      query.get('deflate') === 'false' ||
      BROKEN_CLIENT.test(headers['user-agent'] ?? '') ||
      headers[OFFER]?.includes('server_max_window_bits');
    if (isSmall || isUnfit) delete headers[OFFER];
    next();
  };
