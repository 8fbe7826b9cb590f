import { type PlayState, playsBeetle } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { drawing as words } from '../../i18n/compiled/drawing.ts';
import { menu } from '../../i18n/compiled/menu.ts';
import { type Page, useMenu } from '../../room/menu/context.ts';
import { PageRow } from '../../room/menu/Row.tsx';
import { matches, useSearch } from '../../room/menu/Search.tsx';
import { nameOf } from '../../room/Name.tsx';
import { CountPicker } from '../../ui/CountPicker.tsx';
import { Reviews } from '../drawing/Review.tsx';

/** Each is a download, so a hall's come a screenful at a time. */
const AT_ONCE = 12;

function Drawings({ state }: { readonly state: PlayState }) {
  const latest = state.game?.number ?? 1;
  const [game, setGame] = useState(latest);
  const [shown, setShown] = useState(AT_ONCE);
  const people = [...state.seats, ...state.left].filter(({ computer }) => !computer);
  const all =
    game === latest
      ? Object.keys(state.gallery.revisions).map(Number)
      : [...people, ...state.removed.filter(({ into }) => into)].map(({ id }) => id);
  const [sought, searchBox] = useSearch(words.search, all.length);
  const beetles = all.filter((seat) => matches(nameOf(state, seat), sought));
  return (
    <>
      {latest > 1 && (
        <CountPicker label={words.game} least={1} most={latest} chosen={game} onChoose={setGame} />
      )}
      {searchBox(menu.found({ count: beetles.length }))}
      {all.length === 0 && <p class="hint">{words.none}</p>}
      <Reviews state={state} game={game} beetles={beetles.slice(0, shown)} />
      {beetles.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + AT_ONCE)}>
          {words.more}
        </button>
      )}
    </>
  );
}

const drawingsPage: Page = {
  title: () => words.drawings,
  allowed: ({ state, you }) =>
    you.host && playsBeetle(state) && state.settings.drawing && state.game !== null,
  Body() {
    const { state } = useMenu();
    return playsBeetle(state) && <Drawings state={state} />;
  },
};

export const DrawingsRow = () => (
  <PageRow icon="pencil" label={words.drawings} hint={words.drawingsHint} to={drawingsPage} />
);
