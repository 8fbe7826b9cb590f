import { playsBeetle } from '@beetle/engine';
import { album as words } from '../../i18n/compiled/album.ts';
import { albumPath } from '../../navigation/paths.ts';
import { urlOf } from '../../platform/base.ts';
import { useMenu } from '../../room/menu/context.ts';
import { LinkRow } from '../../room/menu/Row.tsx';
import { useRoom } from '../../room/session.ts';

export function AlbumRow() {
  const { code } = useRoom();
  const { state } = useMenu();
  if (!playsBeetle(state) || !state.game || !state.settings.drawing) return null;
  return <LinkRow icon="pencil" href={urlOf(albumPath(code))} label={words.album} />;
}
