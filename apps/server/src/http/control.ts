import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import {
  type ControlStatus,
  parseCreateRequest,
  parseDeleteRequest,
  parseRoomsQuery,
  readCode,
  type TunnelState,
} from '@beetle/protocol';
import { appointHost } from '@beetle/runtime';
import { type Request, type RequestHandler, type Response, Router } from 'express';
import type { Addresses } from '../addresses.ts';
import { listRooms } from '../control/room-list.ts';
import type { ControlGuard } from '../guards/control-guard.ts';
import { isOwnOrigin } from '../guards/origin.ts';
import { SetupError } from '../setup-error.ts';
import type { Listing } from '../store/listing.ts';
import { type ApiParts, jsonBody, openRoom } from './api.ts';
import { sendRefusal } from './refusals.ts';
import { sendTranscript } from './transcripts.ts';

/** What only the program around the server can do. */
export interface Controls {
  readonly tunnel: { readonly state: TunnelState; start(): Promise<unknown>; stop(): void };
  /** Null when the rooms are in Redis. `copy` rejects with a SetupError if there can be none. */
  readonly backups: {
    readonly folder: string;
    copy(): Promise<{ bytes: number; content: Readable }>;
  } | null;
  stop(): void;
}

export interface ControlParts extends ApiParts {
  readonly guard: ControlGuard;
  readonly listing: Listing;
  readonly controls?: Controls | undefined;
  /** The one that the server was started with, and never a tunnel's. */
  readonly publicUrl: string | undefined;
  addresses(): Addresses;
}

/** Everything under `api/control/`. */
export function controlApi(parts: ControlParts): Router {
  const withControls =
    (act: (controls: Controls, response: Response) => unknown): RequestHandler =>
    (_request, response, next) =>
      parts.controls ? act(parts.controls, response) : next();
  return Router()
    .use(admit(parts))
    .get('/rooms', sendRooms(parts))
    .post('/rooms', jsonBody, createRoom(parts))
    .post('/rooms/:code/delete', inRoom(parts, deleteRoom))
    .post('/rooms/:code/host', jsonBody, inRoom(parts, makeHost))
    .get('/rooms/:code/export', inRoom(parts, exportRoom))
    .get(
      '/status',
      withControls(async (controls, response) =>
        response.json(await statusOf(parts, controls, response.req)),
      ),
    )
    .post('/tunnel/start', withControls(startTunnel))
    .post('/tunnel/stop', withControls(stopTunnel))
    .get('/backup', withControls(sendBackup))
    .post(
      '/stop',
      withControls(({ stop }, response) => response.once('close', stop).json({})),
    );
}

const admit =
  (parts: ControlParts): RequestHandler =>
  async (request, response, next) => {
    response.set('Cache-Control', 'no-store');
    const verdict = await parts.guard.check(request);
    if (verdict === 'wrong-key') response.set('WWW-Authenticate', 'Bearer');
    if (verdict !== 'allowed') return sendRefusal(response, verdict);
    return isOwnOrigin(request, parts.origins) ? next() : sendRefusal(response, 'bad-origin');
  };

const sendRooms =
  ({ rooms, listing }: ControlParts): RequestHandler =>
  async (request, response) => {
    const query = parseRoomsQuery(request.query);
    if (!query.ok) return sendRefusal(response, 'bad-message', query.message);
    response.json(await listRooms(rooms.services, listing, query.value));
  };

/** The operator needs no host password, and is not counted with the guests at their address. */
const createRoom =
  ({ rooms }: ControlParts): RequestHandler =>
  async (request, response) => {
    const parsed = parseCreateRequest(request.body);
    if (!parsed.ok) return sendRefusal(response, 'bad-message', parsed.message);
    return openRoom(rooms, parsed.value, response);
  };

type RoomAction = (
  parts: ControlParts,
  code: string,
  response: Response,
  request: Request,
) => Promise<unknown>;

const inRoom =
  (parts: ControlParts, act: RoomAction): RequestHandler<{ code: string }> =>
  (request, response) => {
    const code = readCode(request.params.code);
    return code === null ? sendRefusal(response, 'no-room') : act(parts, code, response, request);
  };

const deleteRoom: RoomAction = async ({ rooms }, code, response) =>
  (await rooms.removeAny(code)) ? response.json({ code }) : sendRefusal(response, 'no-room');

const makeHost: RoomAction = async ({ rooms }, code, response, request) => {
  const parsed = parseDeleteRequest(request.body);
  if (!parsed.ok) return sendRefusal(response, 'bad-message', parsed.message);
  const outcome = await appointHost(rooms, code, parsed.value.token);
  if (outcome === null) return sendRefusal(response, 'no-room');
  if (outcome.ok) return response.json({ code });
  // Any other refusal means that the store failed, or that the hosts changed at that very moment.
  return sendRefusal(response, outcome.code === 'room-used-up' ? outcome.code : 'unavailable');
};

const exportRoom: RoomAction = async (parts, code, response) => {
  const extract = await parts.rooms.extractOf(code, {});
  if (!extract) return sendRefusal(response, 'no-room');
  response.attachment(`beetle-${code}.json`);
  return sendTranscript(parts, response, extract);
};

async function statusOf(
  parts: ControlParts,
  controls: Controls,
  request: Request,
): Promise<ControlStatus> {
  return {
    pass: parts.guard.passFor(request),
    roomCount: await parts.rooms.services.store.size(),
    publicUrl: parts.publicUrl ?? null,
    lan: parts.addresses().lan,
    tunnel: controls.tunnel.state,
    dataFolder: controls.backups?.folder ?? null,
    platform: process.platform,
  };
}

async function startTunnel({ tunnel }: Controls, response: Response): Promise<void> {
  await tunnel.start();
  response.json(tunnel.state);
}

function stopTunnel({ tunnel }: Controls, response: Response): void {
  tunnel.stop();
  response.json(tunnel.state);
}

async function sendBackup({ backups }: Controls, response: Response): Promise<void> {
  if (!backups)
    return sendRefusal(response, 'not-found', 'The games are in Redis. Back that up instead.');
  try {
    const { bytes, content } = await backups.copy();
    response.attachment('beetle.db').set('Content-Length', String(bytes));
    // It fails only if whoever asked has gone.
    await pipeline(content, response).catch(() => {});
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    sendRefusal(response, 'unavailable', error.message);
  }
}
