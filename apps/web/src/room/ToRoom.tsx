import { room as words } from '../i18n/compiled/room.ts';
import { roomPath } from '../navigation/paths.ts';
import { Link } from '../ui/Link.tsx';

export const ToRoom = ({ code, ...look }: { readonly code: string; readonly class: string }) => (
  <Link to={roomPath(code)} {...look}>
    {words.toRoom}
  </Link>
);
