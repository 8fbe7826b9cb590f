import type { RoomKind, WithCreature } from '@beetle/engine';
import { yourRooms } from '../i18n/compiled/yourRooms.ts';
import { creatureWords } from '../i18n/creature.ts';

/** What a room is called in a list, by what is played in it. */
export function roomName(room: WithCreature & { readonly kind: RoomKind }, code: string): string {
  const { name, drive } = creatureWords(room);
  const game = { table: name, drive, dice: yourRooms.diceTable }[room.kind];
  return yourRooms.name({ game, code });
}
