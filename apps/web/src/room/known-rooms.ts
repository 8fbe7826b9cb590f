import { CREATURES, creatureOf, MAX_SEATS, type RoomKind, type WithCreature } from '@beetle/engine';
import { isOnDevice } from '../navigation/paths.ts';
import { askToPersist } from '../platform/persistence.ts';
import { storage } from '../platform/storage.ts';

const KEY = 'rooms';

/** A room in which this device held something when it was last there. */
export interface KnownRoom extends WithCreature {
  readonly code: string;
  readonly kind: RoomKind;
  readonly names: readonly string[];
  readonly host: boolean;
  /** These two are missing from a room that 1.1.0 or earlier listed. */
  readonly title?: string;
  /** When this device first came to it. */
  readonly since?: number;
}

const isKnownRoom = (entry: Partial<KnownRoom> | null): entry is KnownRoom =>
  typeof entry?.code === 'string' &&
  String(entry.kind) in MAX_SEATS &&
  CREATURES.includes(creatureOf(entry)) &&
  Array.isArray(entry.names) &&
  entry.names.every((name) => typeof name === 'string');

/** The latest visited comes first. Read afresh each time, since other tabs write it too. */
export function knownRooms(): KnownRoom[] {
  try {
    return JSON.parse(storage.get(KEY) ?? '[]').filter(isKnownRoom);
  } catch {
    return [];
  }
}

const besides = (code: string) => knownRooms().filter((room) => room.code !== code);

export function listRoom(room: KnownRoom): void {
  const { since } = knownRooms().find(({ code }) => code === room.code) ?? { since: Date.now() };
  storage.set(KEY, JSON.stringify([{ ...room, since }, ...besides(room.code)]));
  askToPersist(isOnDevice(room.code));
}

export const unlistRoom = (code: string): void => storage.set(KEY, JSON.stringify(besides(code)));

export const isHostOf = (code: string): boolean =>
  knownRooms().some((room) => room.code === code && room.host);
