import { type Problem, SERVER_REFUSALS, type ServerCode } from '@beetle/protocol';
import type { ErrorRequestHandler, Response } from 'express';
import type { Logger } from 'pino';
import { UnreadableLog } from '../store/store.ts';

const STATUS = {
  'bad-message': 400,
  'bad-origin': 403,
  'not-found': 404,
  'no-room': 404,
  'too-large': 413,
  'room-unreadable': 422,
  'rate-limited': 429,
  unavailable: 503,
} as const satisfies Partial<Record<ServerCode, number>>;

export function sendProblem(
  response: Response,
  code: keyof typeof STATUS,
  message: string = SERVER_REFUSALS[code],
): void {
  response.status(STATUS[code]).json({ code, message } satisfies Problem);
}

/** Turns whatever was thrown into a coded answer. A client's mistake is never logged: it may quote a token. */
export const answerErrors =
  (log: Logger): ErrorRequestHandler =>
  (error: unknown, _request, response, next) => {
    if (response.headersSent) return next(error);
    if (error instanceof UnreadableLog)
      return sendProblem(response, 'room-unreadable', error.message);
    const { status = 500, type } = Object(error) as { status?: number; type?: string };
    if (status === STATUS['too-large']) return sendProblem(response, 'too-large');
    if (type === 'entity.parse.failed') {
      return sendProblem(response, 'bad-message', 'The request body is not valid JSON.');
    }
    if (status < 500) return sendProblem(response, 'bad-message', 'The request is malformed.');
    log.error({ err: error }, 'A request failed');
    return sendProblem(response, 'unavailable');
  };
