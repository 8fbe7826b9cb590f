import {
  type Address,
  Connection,
  fileUrl,
  httpRooms,
  type Link,
  type RoomService,
  socketTransport,
  type Transport,
} from '@beetle/client';
import { DEVICE_PREFIX, isOnDevice } from '../navigation/paths.ts';
import { BASE, SERVERLESS } from '../platform/base.ts';

// The only place in the pages that knows how rooms are reached: on the server, or in this browser.

const NOT_LOADED = { ok: false, code: 'unavailable', message: 'A script did not arrive.' } as const;

const server = httpRooms(BASE);

/** What the server says of its addresses. */
export const askSite: RoomService['site'] = async () => (SERVERLESS ? NOT_LOADED : server.site());

let opened: ReturnType<typeof import('./device/runtime.ts').openDeviceRooms> | undefined;

async function device() {
  const { openDeviceRooms } = await import('./device/runtime.ts');
  opened ??= openDeviceRooms();
  return opened;
}

const bare = (code: string): string => code.replace(DEVICE_PREFIX, '');

/** Asks whichever keeps a room, by the code that it knows the room by. */
export function askRoom<Answer>(
  code: string,
  ask: (rooms: RoomService, code: string) => Promise<Answer>,
) {
  if (!isOnDevice(code) && !SERVERLESS) return ask(server, code);
  return device().then(
    ({ service }) => ask(service, bare(code)),
    () => NOT_LOADED,
  );
}

/** The whole of a room that this browser keeps. Null if it cannot be had, for which `askRoom` gives the reason. */
export const stateOnDevice = (code: string) =>
  device()
    .then(({ rooms }) => rooms.stateOf(bare(code)))
    .catch(() => null);

const deviceTransport: Transport = (address, listener) => {
  let link: Link | null | undefined;
  void device().then(
    ({ transport }) => {
      if (link !== null) link = transport({ ...address, room: bare(address.room) }, listener);
    },
    () => listener.refused(NOT_LOADED),
  );
  return {
    send: (command) => link?.send(command),
    react: (reaction) => link?.react(reaction),
    restart: () => link?.restart(),
    close() {
      link?.close();
      link ??= null;
    },
  };
};

export const connect = (address: Address): Connection =>
  new Connection(
    isOnDevice(address.room) || SERVERLESS ? deviceTransport : socketTransport(BASE),
    address,
  );

export const transcriptUrl = (code: string): string => fileUrl(BASE, code, 'transcript');

export const csvUrl = (code: string, file: 'results' | 'teams'): string =>
  fileUrl(BASE, code, `${file}.csv`);
