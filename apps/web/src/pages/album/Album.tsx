import { playsBeetle, titleOf } from '@beetle/engine';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { hasArtOf } from '../../art/creatures.ts';
import { album as words } from '../../i18n/compiled/album.ts';
import { print } from '../../i18n/compiled/print.ts';
import { memo } from '../../platform/memo.tsx';
import { printPage } from '../../platform/printing.ts';
import { useTitle } from '../../platform/title.ts';
import { Frames } from '../../play/ending/Frames.tsx';
import { playedOn, snapshotOf } from '../../play/ending/SaveGroup.tsx';
import { pageFor, type Work } from '../../play/ending/sitters.ts';
import { SavePicture } from '../../play/picture/SaveBeetle.tsx';
import { Banner } from '../../room/Banner.tsx';
import { Recall } from '../../room/Recall.tsx';
import { RoomProvider } from '../../room/RoomProvider.tsx';
import { useRoom } from '../../room/session.ts';
import { ToRoom } from '../../room/ToRoom.tsx';
import { Message } from '../../ui/Message.tsx';
import * as css from './Album.module.css';
import { type AlbumState, type Spread, spreadsOf } from './contents.ts';
import { NearArtwork } from './NearArtwork.tsx';

/** Each drawing is a download, and a hall's album has hundreds. */
const AT_ONCE = 8;

/** Every game of an evening, kept up to date: a drawing that a host hides goes at once. */
export function Album({ code }: { readonly code: string }) {
  useTitle(words.title({ code }));
  return (
    <RoomProvider code={code} watch>
      {(state) =>
        playsBeetle(state) ? (
          <Book state={state} />
        ) : (
          <Message heading={words.none}>
            <p>{words.noneAdvice}</p>
            <ToRoom code={code} class="button" />
          </Message>
        )
      }
    </RoomProvider>
  );
}

/** The state as of its last change that shows in an album, which a roll does not. */
function useSettled(state: AlbumState): AlbumState {
  const { seats, left, removed, settings, phase, winners, gallery, ballot } = state;
  const drive = state.kind === 'drive' ? [state.results, state.votingClosed] : [];
  return useMemo(
    () => state,
    [seats, left, removed, settings, phase, winners, gallery, ballot, ...drive],
  );
}

/** How many of the works to show. It grows as they arrive, and is infinite once they all have. */
function useGathered(state: AlbumState, works: readonly Work[]): number {
  const room = useRoom();
  const [count, setCount] = useState(AT_ONCE);
  const isAwaited = works.slice(count - AT_ONCE, count).some((work) => {
    const page = pageFor(room, state, work);
    // Reading the strokes has this drawn again when they come.
    return page?.strokes && page.isBehind;
  });
  useEffect(() => {
    if (!isAwaited) setCount(count < works.length ? count + AT_ONCE : Infinity);
  }, [isAwaited, count]);
  return count;
}

function Book(props: { readonly state: AlbumState }) {
  const room = useRoom();
  const state = useSettled(props.state);
  const spreads = useMemo(() => spreadsOf(state), [state]);
  const gathered = useGathered(
    state,
    spreads.flatMap(({ sitters }) => sitters),
  );
  const isReady = hasArtOf(state) && gathered === Infinity;
  const title = titleOf(state) || words.heading;
  const sheet = () => ({
    title,
    date: playedOn(state),
    rows: spreads.map(({ heading, sitters }) => ({
      heading,
      snapshots: sitters.map((sitter) => snapshotOf(room, state, sitter)),
    })),
  });
  let left = gathered;
  return (
    <main class={css.album}>
      <Banner />
      <Recall code={room.code} />
      <header>
        <h1 dir="auto">{title}</h1>
        <p>{state.game ? playedOn(state) : words.empty}</p>
      </header>
      <p role="status">{!isReady && words.gathering}</p>
      <div class={css.actions}>
        {isReady && state.game && (
          <>
            <SavePicture
              label={words.save}
              make={({ saveSheet }) => saveSheet(sheet(), words.album)}
            />
            <button type="button" class="button small" onClick={printPage}>
              {print.print}
            </button>
          </>
        )}
        <ToRoom code={room.code} class="button small" />
      </div>
      {spreads.map((spread) => {
        const count = Math.max(0, Math.min(left, spread.sitters.length));
        left -= count;
        return <Pages key={spread.game} state={state} spread={spread} count={count} />;
      })}
    </main>
  );
}

interface PagesProps {
  readonly state: AlbumState;
  readonly spread: Spread;
  /** How many of its beetles have been gathered. */
  readonly count: number;
}

const Pages = memo(({ state, spread, count }: PagesProps) => (
  <section class={spread.game === 0 ? css.honours : undefined} aria-label={spread.heading}>
    <h2>{spread.heading}</h2>
    {count > 0 && (
      <Frames state={state} sitters={spread.sitters.slice(0, count)} Art={NearArtwork} />
    )}
  </section>
));
