import { Link } from '../../components/Link.tsx';
import { replayPath } from '../../state/paths.ts';
import { replay as words } from '../../words/replay.ts';
import { terms } from '../../words/terms.ts';

/** A link to the replay of each of the first `games` games. Paper has no use for them. */
export function ReplayLinks({ code, games }: { readonly code: string; readonly games: number }) {
  if (games === 0) return null;
  return (
    <nav class="screen-only" aria-label={words.replays}>
      <div class="replay-links">
        <b>{words.replays}</b>
        {Array.from({ length: games }, (_, index) => (
          <Link key={index} to={replayPath(code, index + 1)} class="button small">
            {terms.game(index + 1)}
          </Link>
        ))}
      </div>
    </nav>
  );
}
