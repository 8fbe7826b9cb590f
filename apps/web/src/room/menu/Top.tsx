import { useState } from 'preact/hooks';
import { colourClass } from '../../art/look.ts';
import { common } from '../../i18n/compiled/common.ts';
import { menu as words } from '../../i18n/compiled/menu.ts';
import { terms } from '../../i18n/compiled/terms.ts';
import { yourRooms } from '../../i18n/compiled/yourRooms.ts';
import { wordRefusal } from '../../i18n/refusal.ts';
import { closeMenu, type MenuPlace } from '../../navigation/open-menu.ts';
import { HOME_PATH } from '../../navigation/paths.ts';
import { navigate } from '../../navigation/router.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { Link } from '../../ui/Link.tsx';
import { ErrorLine } from '../../ui/Message.tsx';
import { deleteRoom } from '../deleting.ts';
import { hostLinkPage } from '../private-links/PrivateLink.tsx';
import { useRoom } from '../session.ts';
import { useMayTakeOver } from '../take-over.ts';
import { forFullHosts, type Page, useMenu } from './context.ts';
import { addPlayerPage } from './naming.tsx';
import { pageAt } from './places.tsx';
import { Group, PageRow, Row } from './Row.tsx';
import { Seats } from './SeatPage.tsx';
import * as css from './Top.module.css';

export const topPage: Page = { title: () => common.menu, Body: Top };

const TILES: readonly { place: MenuPlace; icon: IconName; look: number }[] = [
  { place: 'invite', icon: 'invite', look: 3 },
  { place: 'players', icon: 'players', look: 4 },
  { place: 'tables', icon: 'swap', look: 5 },
  { place: 'settings', icon: 'settings', look: 7 },
  { place: 'preferences', icon: 'sound', look: 9 },
];

function Tiles() {
  const menu = useMenu();
  const { onDevice } = useRoom();
  return (
    <div class={css.tiles}>
      {TILES.map(({ place, icon, look }) => {
        const page = pageAt(place, menu.sections);
        if (!page || page.allowed?.(menu) === false || (onDevice && place === 'invite'))
          return null;
        return (
          <button
            key={place}
            type="button"
            class={`button ${colourClass(look - 1)}`}
            onClick={() => menu.go(page)}
          >
            <Icon name={icon} />
            {page.title(menu)}
          </button>
        );
      })}
    </div>
  );
}

function Top() {
  const { state, you, run, sections } = useMenu();
  const { Links, EndRow } = sections;
  const own = state.seats.filter(({ id }) => you.seats.includes(id));
  return (
    <>
      <Tiles />
      {useMayTakeOver() && (
        <Row
          icon="crown"
          label={words.takeOver}
          hint={words.takeOverHint}
          onPress={() => run({ type: 'take-over' })}
        />
      )}
      {you.host && <Hosting />}
      {own.length > 0 && (
        <Group title={words.thisDevice}>
          <Seats seats={own} />
          <PageRow icon="add" label={words.addPlayer} to={addPlayerPage} />
        </Group>
      )}
      {Links && <Links state={state} />}
      <Link to={HOME_PATH} class="button quiet">
        <Icon name="home" />
        {common.goHome}
      </Link>
      {you.host && EndRow && <EndRow state={state} />}
      <PageRow icon="close" label={words.deleteRoom} to={deleteRoomPage} danger />
    </>
  );
}

function Hosting() {
  const {
    state,
    you,
    sections: { HostRows },
  } = useMenu();
  return (
    <>
      {you.standIn && <p class="hint">{words.standingIn}</p>}
      {HostRows && <HostRows state={state} />}
      {!useRoom().onDevice && <PageRow icon="phone" label={terms.hostLink} to={hostLinkPage} />}
    </>
  );
}

const deleteRoomPage: Page = {
  title: () => words.askDelete.title,
  allowed: forFullHosts,
  Body: DeleteRoom,
};

function DeleteRoom() {
  const { code, onDevice } = useRoom();
  const { back } = useMenu();
  const [error, setError] = useState('');

  async function agree() {
    const refusal = await deleteRoom(code);
    if (refusal) return setError(wordRefusal(refusal));
    closeMenu();
    navigate(HOME_PATH);
  }

  return (
    <>
      <Confirm
        question={
          onDevice ? { ...words.askDelete, detail: yourRooms.askDelete.detail } : words.askDelete
        }
        onYes={() => void agree()}
        onNo={back}
      />
      <ErrorLine>{error}</ErrorLine>
    </>
  );
}
