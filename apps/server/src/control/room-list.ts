import type { ListedRoom, RoomsPage } from '@beetle/protocol';
import { describeRoom, type Services } from '@beetle/runtime';
import { type Listing, type Place, TOP } from '../store/listing.ts';

/** Each read may wait for a sync, so a few share one. More would crowd the games. */
const READ_AT_ONCE = 5;

/** A page of rooms, newest first. `after` is the `next` of the page before. */
export async function listRooms(
  services: Services,
  listing: Listing,
  { after, limit }: { after?: string | undefined; limit: number },
): Promise<RoomsPage> {
  const places = await listing.newest(after ? placeOf(after) : TOP, limit + 1);
  const codes = places.slice(0, limit).map(([, code]) => code);
  const rooms: ListedRoom[] = [];
  while (codes.length > 0) {
    const reads = codes.splice(0, READ_AT_ONCE).map((code) => describeRoom(services, code));
    rooms.push(...(await Promise.all(reads)).filter((room) => room !== null));
    await services.nextTurn();
  }
  // Rooms that an earlier release stored may all have been given one date.
  rooms.sort((a, b) => (b.lastMove ?? 0) - (a.lastMove ?? 0));
  return { rooms, next: (places.length > limit && places[limit - 1]?.join('_')) || null };
}

function placeOf(text: string): Place {
  const [date, code = ''] = text.split('_');
  return [Number(date), code];
}
