import {
  MAX_MESSAGE_BYTES,
  parseCreateRequest,
  type RoomSummary,
  readCode,
  type Site,
  TRANSCRIPT_FORMAT,
  type Transcript,
} from '@beetle/protocol';
import { json, type Request, type RequestHandler, Router } from 'express';
import type { AddressLimits } from '../guards/address-limits.ts';
import { isOwnOrigin, type OriginOptions } from '../guards/origin.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { sendProblem } from './problems.ts';

export interface ApiParts {
  readonly rooms: Rooms;
  readonly limits: AddressLimits;
  readonly origins: OriginOptions;
  siteFor(request: Request): Site;
}

/** Everything under `api/`. */
export function api(parts: ApiParts): Router {
  // Any content type will do, so that a bare `curl -d` works; the origin check stops foreign forms.
  const body = json({ limit: MAX_MESSAGE_BYTES, type: () => true, strict: false });
  return Router()
    .use((_request, response, next) => {
      response.set('Cache-Control', 'no-store');
      next();
    })
    .get('/site', (request, response) => response.json(parts.siteFor(request)))
    .post('/rooms', body, createRoom(parts))
    .get('/rooms/:code', lookUp(parts, summaryOf))
    .get('/rooms/:code/transcript', lookUp(parts, transcriptOf))
    .use((_request, response) => sendProblem(response, 'not-found'));
}

const createRoom =
  ({ rooms, limits, origins }: ApiParts): RequestHandler =>
  async (request, response) => {
    if (!isOwnOrigin(request, origins)) return sendProblem(response, 'bad-origin');
    const parsed = parseCreateRequest(request.body);
    if (!parsed.ok) return sendProblem(response, 'bad-message', parsed.message);
    if (!(await limits.mayCreate(limits.addressOf(request)))) {
      return sendProblem(response, 'rate-limited');
    }
    response.status(201).json({ code: await rooms.create(parsed.value) });
  };

/** Answers with what `find` gives for the code in the path, counting wrong guesses. */
const lookUp =
  (
    { rooms, limits }: ApiParts,
    find: (rooms: Rooms, code: string) => Promise<object | null>,
  ): RequestHandler<{ code: string }> =>
  async (request, response) => {
    const code = readCode(request.params.code);
    const found = code === null ? null : await find(rooms, code);
    const mayLearn = await limits.mayLearn(limits.addressOf(request), found !== null);
    if (!mayLearn) sendProblem(response, 'rate-limited');
    else if (found === null) sendProblem(response, 'no-room');
    else response.json(found);
  };

async function summaryOf(rooms: Rooms, code: string): Promise<RoomSummary | null> {
  const lease = await rooms.open(code);
  if (!lease) return null;
  const { kind, phase, seats } = lease.room.state;
  lease.release();
  return { code, kind, phase, seats: seats.length };
}

async function transcriptOf(rooms: Rooms, room: string): Promise<Transcript | null> {
  const commits = await rooms.commitsOf(room);
  return commits && { format: TRANSCRIPT_FORMAT, room, commits };
}
