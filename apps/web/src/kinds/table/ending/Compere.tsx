import type { Stage, TableState } from '@beetle/engine';
import { drawing } from '../../../i18n/compiled/drawing.ts';
import { ending as words } from '../../../i18n/compiled/ending.ts';
import type { Phrase } from '../../../i18n/icu.ts';
import { sentences } from '../../../i18n/lists.ts';
import { useAloud } from '../../../play/commentary/aloud.ts';
import { bestDrawnAt } from '../../../play/ending/AfterGame.tsx';
import { pageFor, worksOf } from '../../../play/ending/sitters.ts';
import { Name } from '../../../room/Name.tsx';
import { type RoomSession, useRoom } from '../../../room/session.ts';
import type { GameProps } from '../props.ts';

/** Tells each step of the show to a screen reader, and aloud. */
export function Compere({ state, game, scene }: GameProps & { readonly scene: Stage | null }) {
  const room = useRoom();
  const best = bestDrawnAt({ state, game });
  const lines: Record<Stage, () => Phrase> = {
    finishing: () => words.sayFinishing,
    reveal: () => introduction(room, state, game.number),
    vote: () => words.sayVote,
    picture: () => sentences(words.sayPicture, best && drawing.bestOfGame({ names: best })),
  };
  return (
    <div ref={useAloud()} class="unseen" aria-live="polite">
      {scene && <p key={state.ending.step}>{lines[scene]()}</p>}
    </div>
  );
}

function introduction(room: RoomSession, state: TableState, game: number): Phrase {
  const [work] = worksOf(state, game, state.ending.revealed.slice(-1));
  if (!work) return null;
  const title = pageFor(room, state, work)?.name;
  const name = <Name state={state} seat={work.artist} />;
  return words.sayRevealed({ named: !!title, title: <bdi>{title}</bdi>, name });
}
