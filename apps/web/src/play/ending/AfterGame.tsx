import { firstSeatOf, isOnShow, isVotingClosed, type PlayState } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { album } from '../../i18n/compiled/album.ts';
import { drawing } from '../../i18n/compiled/drawing.ts';
import { ending as words } from '../../i18n/compiled/ending.ts';
import { standings } from '../../i18n/compiled/standings.ts';
import type { Phrase } from '../../i18n/icu.ts';
import { listed } from '../../i18n/lists.ts';
import { albumPath } from '../../navigation/paths.ts';
import { Name, nameOf } from '../../room/Name.tsx';
import { useRoom } from '../../room/session.ts';
import { DialogButton } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Link } from '../../ui/Link.tsx';
import { isHidden } from '../drawing/spots.ts';
import type { TableProps } from '../props.ts';
import * as css from './AfterGame.module.css';
import { Ballot } from './Ballot.tsx';
import { openWork } from './finishing.ts';
import { NameBox } from './NameBox.tsx';
import { SaveGroup } from './SaveGroup.tsx';
import { honoured, type Work, worksOf } from './sitters.ts';

/** A table's beetles, in the order of play. */
export const worksAt = ({ state, game }: TableProps): Work[] =>
  worksOf(state, game.number, game.players.map(firstSeatOf));

export const mayFinish = (state: PlayState, work: Work): boolean =>
  state.settings.drawing && !isHidden(state, work);

/** Those of a table's beetles that this device can draw on and name. */
function useOwnWorks(props: TableProps): Work[] {
  const { seats } = useRoom().view.you;
  return worksAt(props).filter(
    (work) => seats.includes(work.artist) && mayFinish(props.state, work),
  );
}

/** A row of small things to do once a game is over. */
export const AfterGame = ({ children }: { readonly children: ComponentChildren }) => (
  <div class={css.after}>{children}</div>
);

/** For each of this device's beetles, the way to its pad. */
export function DrawButtons({ state, game }: TableProps) {
  const room = useRoom();
  const own = useOwnWorks({ state, game });
  return own.map((work) => (
    <button
      key={work.beetle}
      type="button"
      class="button small"
      aria-label={own.length > 1 ? words.drawFor({ name: nameOf(state, work.artist) }) : undefined}
      onClick={() => openWork(room, work)}
    >
      <Icon name="pencil" />
      {own.length > 1 ? <Name state={state} seat={work.artist} /> : words.draw}
    </button>
  ));
}

export function NameButton({ state, game }: TableProps) {
  const own = useOwnWorks({ state, game });
  if (own.length === 0) return null;
  return (
    <DialogButton class="button small" label={words.nameIt}>
      {(close) => (
        <form
          class={css.sheet}
          onSubmit={(event) => {
            event.preventDefault();
            if (!event.currentTarget.querySelector('[aria-invalid=true]')) close();
          }}
        >
          {own.map((work) => (
            <NameBox key={work.beetle} state={state} work={work} />
          ))}
          <button type="submit" class="button primary">
            {words.done}
          </button>
        </form>
      )}
    </DialogButton>
  );
}

/** Where there is no show: a table's beetles side by side, to vote on and to keep as one picture. */
export function GalleryButton({ state, game }: TableProps) {
  const { view } = useRoom();
  const sitters = honoured(state, worksAt({ state, game }));
  const closed = view.state?.kind === 'drive' && isVotingClosed(view.state);
  const anyDrawn = sitters.some(({ beetle }) => isOnShow(state, game.number, beetle));
  return (
    <div class={css.gallery}>
      <DialogButton class="button small" label={drawing.gallery}>
        {() => (
          <div class={css.sheet}>
            {anyDrawn && closed && <p class="hint">{drawing.votingClosed}</p>}
            <Ballot state={state} game={game} sitters={sitters} closed={closed} />
            <AfterGame>
              <SaveGroup state={state} game={game.number} sitters={sitters} />
            </AfterGame>
          </div>
        )}
      </DialogButton>
    </div>
  );
}

/** The names of whoever has most votes at a table. Null if nobody has any. */
export function bestDrawnAt({ state, game }: TableProps): Phrase {
  const names = honoured(state, worksAt({ state, game }))
    .filter(({ medals }) => medals?.includes(standings.bestDrawn))
    .map(({ beetle, artist }) => <Name key={beetle} state={state} seat={artist} />);
  return names.length > 0 ? listed(names) : null;
}

export function BestDrawn(props: TableProps) {
  const names = bestDrawnAt(props);
  return names && <p class={css.best}>{drawing.bestOfGame({ names })}</p>;
}

/** Nothing until somebody has drawn. */
export function AlbumLink({ state }: { readonly state: PlayState }) {
  const { code } = useRoom();
  if (!state.settings.drawing || Object.keys(state.gallery.drawnIn).length === 0) return null;
  return (
    <Link to={albumPath(code)} class="button small">
      {album.album}
    </Link>
  );
}
