import { room as words } from '../../i18n/compiled/room.ts';
import { watchPath } from '../../navigation/paths.ts';
import { Link } from '../../ui/Link.tsx';
import { useRoom } from '../session.ts';

export const WatchLink = () => (
  <Link to={watchPath(useRoom().code)} class="button quiet">
    {words.watch}
  </Link>
);
