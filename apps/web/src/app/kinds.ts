import type { RoomKind, RoomState } from '@beetle/engine';
import { dice } from '../kinds/dice/dice-screens.ts';
import { drive } from '../kinds/drive/drive-screens.ts';
import { table } from '../kinds/table/table-screens.ts';
import type { KindPages } from '../room/kind.ts';

export type RoomPageName = 'room' | 'watch';

type PagesOf<Kind extends RoomKind> = KindPages<Extract<RoomState, { kind: Kind }>>;

const KINDS: { readonly [Kind in RoomKind]: PagesOf<Kind> } = { table, drive, dice };

export const pagesOf = <Kind extends RoomKind>(kind: Kind): PagesOf<Kind> => KINDS[kind];
