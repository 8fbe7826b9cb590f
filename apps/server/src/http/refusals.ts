import { RULE_REFUSALS } from '@beetle/engine';
import { type RefusalCode, type RefusalReason, SERVER_REFUSALS } from '@beetle/protocol';
import { type Meter, UnreadableLog } from '@beetle/runtime';
import type { ErrorRequestHandler, Response } from 'express';

const STATUS = {
  'bad-message': 400,
  'wrong-key': 401,
  'bad-origin': 403,
  'not-host': 403,
  'wrong-password': 403,
  'not-found': 404,
  'no-room': 404,
  'room-used-up': 409,
  'too-large': 413,
  'room-unreadable': 422,
  'rate-limited': 429,
  unavailable: 503,
  'server-full': 503,
  'low-disk': 507,
} as const satisfies Partial<Record<RefusalCode, number>>;

const MESSAGES = { ...RULE_REFUSALS, ...SERVER_REFUSALS };

export function sendRefusal(
  response: Response,
  code: keyof typeof STATUS,
  message: string = MESSAGES[code],
): void {
  response.status(STATUS[code]).json({ code, message } satisfies RefusalReason);
}

/** Turns whatever was thrown into a coded answer. A client's mistake is never logged: it may quote a token. */
export const answerErrors =
  (meter: Meter): ErrorRequestHandler =>
  (error: unknown, _request, response, next) => {
    if (response.headersSent) return next(error);
    if (error instanceof UnreadableLog)
      return sendRefusal(response, 'room-unreadable', error.message);
    const { status = 500, type } = Object(error) as { status?: number; type?: string };
    if (status === STATUS['too-large']) return sendRefusal(response, 'too-large');
    if (type === 'entity.parse.failed') {
      return sendRefusal(response, 'bad-message', 'The request body is not valid JSON.');
    }
    if (status < 500) return sendRefusal(response, 'bad-message', 'The request is malformed.');
    meter.failed(error);
    return sendRefusal(response, 'unavailable');
  };
