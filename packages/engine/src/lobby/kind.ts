export const ROOM_KINDS = ['table', 'drive', 'dice'] as const;
export type RoomKind = (typeof ROOM_KINDS)[number];
