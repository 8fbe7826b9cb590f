import { roomPath } from '../state/paths.ts';
import { room as words } from '../words/room.ts';
import { Link } from './Link.tsx';

export const ToRoom = ({ code, ...look }: { readonly code: string; readonly class: string }) => (
  <Link to={roomPath(code)} {...look}>
    {words.toRoom}
  </Link>
);
