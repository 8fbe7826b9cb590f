import { kindOf, type RoomState } from '@beetle/engine';
import {
  type CreateRequest,
  type DrawnBeetle,
  MAX_MESSAGE_BYTES,
  NO_SUCH_DRAWING,
  NO_SUCH_GAME,
  parseCreateRequest,
  parseDeleteRequest,
  parseDrawingQuery,
  parseTranscriptQuery,
  readCode,
  type Site,
} from '@beetle/protocol';
import { type Extract, type Rooms, UnreadableLog } from '@beetle/runtime';
import { json, type Request, type RequestHandler, type Response, Router } from 'express';
import type { AddressLimits } from '../guards/address-limits.ts';
import type { HostPassword } from '../guards/host-password.ts';
import { isOwnOrigin, type OriginOptions } from '../guards/origin.ts';
import { sendRefusal } from './refusals.ts';
import { sendTranscript } from './transcripts.ts';

export interface ApiParts {
  readonly rooms: Rooms;
  readonly limits: AddressLimits;
  readonly origins: OriginOptions;
  readonly hostPassword: HostPassword;
  siteFor(request: Request): Site;
}

/** Any content type will do, so that a bare `curl -d` works; the origin check stops foreign forms. */
export const jsonBody = json({ limit: MAX_MESSAGE_BYTES, type: () => true, strict: false });

/** Everything under `api/`. */
export function api(parts: ApiParts): Router {
  const stateOf = (code: string) => parts.rooms.stateOf(code);
  const summaryOf = (code: string) => parts.rooms.summaryOf(code);
  return Router()
    .use((_request, response, next) => {
      response.set('Cache-Control', 'no-store');
      next();
    })
    .get('/site', (request, response) => response.json(parts.siteFor(request)))
    .post('/rooms', jsonBody, createRoom(parts))
    .post('/rooms/:code/delete', jsonBody, deleteRoom(parts))
    .get('/rooms/:code', lookUp(parts, summaryOf, sendJson))
    .get('/rooms/:code/transcript', transcript(parts))
    .get('/rooms/:code/drawings/:game/:seat', drawing(parts))
    .get('/rooms/:code/results.csv', lookUp(parts, stateOf, sendResults))
    .get('/rooms/:code/teams.csv', lookUp(parts, stateOf, sendTeams))
    .use((_request, response) => sendRefusal(response, 'not-found'));
}

const createRoom =
  ({ rooms, limits, origins, hostPassword }: ApiParts): RequestHandler =>
  async (request, response) => {
    if (!isOwnOrigin(request, origins)) return sendRefusal(response, 'bad-origin');
    const parsed = parseCreateRequest(request.body);
    if (!parsed.ok) return sendRefusal(response, 'bad-message', parsed.message);
    const verdict = await hostPassword.check(request);
    if (verdict !== 'allowed') return sendRefusal(response, verdict);
    if (rooms.limits.isLowOnDisk) return sendRefusal(response, 'low-disk');
    if (!(await limits.mayCreate(limits.addressOf(request)))) {
      return sendRefusal(response, 'rate-limited');
    }
    return openRoom(rooms, parsed.value, response);
  };

export async function openRoom(
  rooms: Rooms,
  wanted: CreateRequest,
  response: Response,
): Promise<void> {
  const created = await rooms.create(wanted);
  if (created === null) sendRefusal(response, 'server-full');
  else response.status(201).json(created);
}

/** A host is answered whatever others at their address have been guessing. */
const deleteRoom =
  (parts: ApiParts): RequestHandler<{ code: string }> =>
  async (request, response, next) => {
    const parsed = parseDeleteRequest(request.body);
    if (!parsed.ok) return sendRefusal(response, 'bad-message', parsed.message);
    const code = readCode(request.params.code);
    const deleted = code === null ? null : await parts.rooms.remove(code, parsed.value.token);
    if (deleted) return response.json({ code });
    const refuse = () => sendRefusal(response, 'not-host');
    return lookUp(parts, async () => deleted, refuse)(request, response, next);
  };

const transcript =
  (parts: ApiParts): RequestHandler<{ code: string }> =>
  (request, response, next) => {
    const query = parseTranscriptQuery(request.query);
    if (!query.ok) return sendRefusal(response, 'bad-message', query.message);
    const send = (_: Response, extract: Extract | false) =>
      extract
        ? sendTranscript(parts, response, extract)
        : sendRefusal(response, 'not-found', NO_SUCH_GAME.message);
    const find = (code: string) => parts.rooms.extractOf(code, query.value);
    return lookUp(parts, find, send)(request, response, next);
  };

const drawing =
  (parts: ApiParts): RequestHandler<{ code: string }> =>
  (request, response, next) => {
    const query = parseDrawingQuery({ ...request.query, ...request.params });
    if (!query.ok) return sendRefusal(response, 'bad-message', query.message);
    const find = (code: string) => parts.rooms.drawingOf(code, query.value);
    return lookUp(parts, find, sendDrawing)(request, response, next);
  };

/** A page's headers would weigh twice what a part does, and few of them mean anything for JSON. */
function sendDrawing(response: Response, found: DrawnBeetle | false): void {
  if (!found) {
    sendRefusal(response, 'not-found', NO_SUCH_DRAWING.message);
    return;
  }
  for (const name of response.getHeaderNames()) {
    if (!DRAWING_HEADERS.includes(name)) response.removeHeader(name);
  }
  response.type('json').end(JSON.stringify(found));
}

const DRAWING_HEADERS = ['x-content-type-options', 'cache-control'];

/** Answers with `send` and what `find` gives for the code in the path, counting wrong guesses. */
const lookUp =
  <Found>(
    { limits, rooms }: ApiParts,
    find: (code: string) => Promise<Found | null>,
    send: (response: Response, found: Found, code: string) => void | Promise<void>,
  ): RequestHandler<{ code: string }> =>
  async (request, response) => {
    const [code, address] = [readCode(request.params.code), limits.addressOf(request)];
    const answer = async () => {
      if (response.destroyed) return;
      const found = code === null ? null : await find(code);
      const mayLearn = await limits.mayLearn(address, code ?? '', found !== null);
      if (!mayLearn) sendRefusal(response, 'rate-limited');
      else if (code === null || found === null) sendRefusal(response, 'no-room');
      else await send(response, found, code);
    };
    try {
      await (limits.inTurn(address, answer) ?? sendRefusal(response, 'rate-limited'));
    } catch (error) {
      // A log that is deleted while it is being read ends early, as a damaged one does.
      const isCut = error instanceof UnreadableLog && code !== null;
      if (!isCut || (await rooms.services.store.head(code)) > 0) throw error;
      sendRefusal(response, 'no-room');
    }
  };

function sendJson(response: Response, found: object): void {
  response.json(found);
}

function sendTeams(response: Response, state: RoomState, code: string): void {
  const csv = kindOf(state).teamsCsv?.(state);
  if (csv === undefined) sendRefusal(response, 'not-found', 'Only a drive has teams.');
  else response.attachment(`beetle-drive-${code}-teams.csv`).send(csv);
}

function sendResults(response: Response, state: RoomState, code: string): void {
  const csv = kindOf(state).resultsCsv?.(state, { notes: response.req.query.notes === 'true' });
  if (csv === undefined)
    sendRefusal(response, 'not-found', 'Only a drive, or a dice table with scores, has results.');
  else response.attachment(`beetle-drive-${code}.csv`).send(csv);
}
