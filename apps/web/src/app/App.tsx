import { common } from '../i18n/compiled/common.ts';
import { route } from '../navigation/router.ts';
import { Home } from '../pages/home/Home.tsx';
import { SERVERLESS } from '../platform/base.ts';
import { Lost } from '../room/joining/Lost.tsx';
import { lazy } from '../ui/lazy.tsx';
import { RoomPage } from './RoomPage.tsx';

const SoloDice = lazy(async () => (await import('../kinds/dice/SoloDice.tsx')).SoloDice);
const Album = lazy(async () => (await import('../pages/album/Album.tsx')).Album);
const Lab = lazy(async () => (await import('../pages/lab/Lab.tsx')).Lab);
const Replay = lazy(async () => (await import('../pages/replay/Replay.tsx')).Replay);
/** The one file has no server to control. */
const Control =
  !SERVERLESS && lazy(async () => (await import('../pages/control/Control.tsx')).Control);
const paper = () => import('../kinds/drive/print/printables.ts');
const Cards = lazy(async () => (await paper()).Cards);
const Results = lazy(async () => (await paper()).Results);
const Pack = lazy(async () => (await paper()).Pack);

/** The page that the address names. Wrap a new one in `lazy` unless it is on the way to a game. */
export function App() {
  const here = route.value;
  switch (here.page) {
    case 'home':
      return <Home />;
    case 'dice':
      return <SoloDice />;
    case 'cards':
      return <Cards />;
    case 'results':
      return <Results key={here.code} code={here.code} />;
    case 'print':
      return <Pack key={here.code} code={here.code} />;
    case 'album':
      return <Album key={here.code} code={here.code} />;
    case 'lab':
      return <Lab />;
    case 'replay':
      return <Replay key={here.code} code={here.code} game={here.game} />;
    case 'room':
    case 'watch':
      return <RoomPage key={here.page + here.code} code={here.code} page={here.page} />;
    case 'control':
      return Control ? <Control /> : <Missing />;
    case 'missing':
      return <Missing />;
  }
}

const Missing = () => <Lost heading={common.noPage} advice={common.noPageAdvice} />;
