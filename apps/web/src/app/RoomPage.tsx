import { creatureIn, type RoomState, titleOf } from '@beetle/engine';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { closeMenu, menuPlace } from '../navigation/open-menu.ts';
import { useAwake } from '../platform/awake.ts';
import { Banner } from '../room/Banner.tsx';
import { listRoom, unlistRoom } from '../room/known-rooms.ts';
import { Removed } from '../room/menu/Removed.tsx';
import { WatchMenu } from '../room/menu/WatchMenu.tsx';
import * as pageCss from '../room/page.module.css';
import { Claim } from '../room/private-links/Claim.tsx';
import { usePrivateLink } from '../room/private-links/opened-link.ts';
import { RoomProvider } from '../room/RoomProvider.tsx';
import { useRoom } from '../room/session.ts';
import { TopBar } from '../room/TopBar.tsx';
import { pagesOf, type RoomPageName } from './kinds.ts';

interface RoomPageProps {
  readonly code: string;
  readonly page: RoomPageName;
}

/** A room's page: what every kind of room has, around the screen of its own kind. */
export function RoomPage({ code, page }: RoomPageProps) {
  const [claim, dropClaim] = usePrivateLink();
  useEffect(() => closeMenu, []);
  useAwake();
  return (
    <RoomProvider code={code} watch={page === 'watch'}>
      {(state) => <Inside state={state} page={page} claim={claim} onClaimed={dropClaim} />}
    </RoomProvider>
  );
}

interface InsideProps {
  readonly state: RoomState;
  readonly page: RoomPageName;
  /** The fragment of a private link. */
  readonly claim: string | null;
  readonly onClaimed: () => void;
}

function Inside(props: InsideProps) {
  const { state, page } = props;
  useListing(state, page === 'room');
  const Screen = pagesOf(state.kind)[page];
  return (
    <div class={pageCss.room}>
      <TopBar state={state} watching={page === 'watch'} />
      <Banner />
      <Screen state={state} />
      <Overlay {...props} />
    </div>
  );
}

/** The one dialog that lies over the room, if any does. */
function Overlay({ state, page, claim, onClaimed }: InsideProps) {
  const { removed } = useRoom().view.you;
  const [told, setTold] = useState(false);
  // A removal can be undone, and then happen again.
  if (told && !removed) setTold(false);
  const { menu: Menu, watchRows: Rows } = pagesOf(state.kind);
  const place = menuPlace.value;
  if (page === 'watch')
    return place === null ? null : <WatchMenu>{Rows && <Rows state={state} />}</WatchMenu>;
  if (claim !== null) return <Claim key={claim} fragment={claim} onDone={onClaimed} />;
  if (removed && !told) return <Removed onDone={() => setTold(true)} />;
  return place === null ? null : <Menu key={place} state={state} place={place} />;
}

/** Keeps the home page's list true to what this device holds. A page that watches cannot tell. */
function useListing(state: RoomState, knowsHoldings: boolean): void {
  const { code, view } = useRoom();
  const { you } = view;
  const held = [...you.seats, ...(you.left ?? [])];
  const names = [...state.seats, ...state.left]
    .filter(({ id }) => held.includes(id))
    .map(({ name }) => name);
  const title = titleOf(state);
  const drawn = creatureIn(state);
  useLayoutEffect(() => {
    if (!knowsHoldings) return;
    if (you.host || you.scorer || names.length > 0)
      listRoom({ code, kind: state.kind, names, host: you.host, title, ...drawn });
    else unlistRoom(code);
  }, [state.kind, you.host, you.scorer, title, drawn.creature, drawn.name, names.join('\n')]);
}
