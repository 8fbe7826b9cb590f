import { hasTeams, tableCountOf } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { drive as words } from '../../../i18n/compiled/drive.ts';
import { helpers } from '../../../i18n/compiled/helpers.ts';
import { paper } from '../../../i18n/compiled/paper.ts';
import { teams } from '../../../i18n/compiled/teams.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { listed } from '../../../i18n/lists.ts';
import { type MenuPlace, openMenu } from '../../../navigation/open-menu.ts';
import { printPath } from '../../../navigation/paths.ts';
import { urlOf } from '../../../platform/base.ts';
import { HeadCount } from '../../../room/HeadCount.tsx';
import { Invite } from '../../../room/inviting/Invite.tsx';
import { Name } from '../../../room/Name.tsx';
import { isAway } from '../../../room/seats.ts';
import { useRoom } from '../../../room/session.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { lazyPart } from '../../../ui/lazy.tsx';
import * as layoutCss from '../layout.module.css';
import { MIN_PLAYERS } from '../MainAction.tsx';
import { cardsPath } from '../print/cards-path.ts';
import type { DriveProps } from '../props.ts';
import { SplitGroups } from '../SplitGroups.tsx';
import { DeskTeams } from '../teams/DeskTeams.tsx';
import * as css from './Desk.module.css';

// What the desk shows both before the first game and after it.

const NameListForm = lazyPart(async () => (await import('../paper/NameListForm.tsx')).NameListForm);

const AWAY_NAMED = 8;

export const MenuButton = ({
  place,
  label,
}: {
  readonly place: MenuPlace;
  readonly label: string;
}) => (
  <button type="button" class="button" aria-haspopup="dialog" onClick={() => openMenu(place)}>
    {label}
  </button>
);

export const PrintLinks = ({ state }: DriveProps) => (
  <div class={layoutCss.buttons}>
    <a class="button" href={urlOf(printPath(useRoom().code))} target="_blank" rel="noopener">
      {terms.pack}
    </a>
    <a class="button" href={urlOf(cardsPath(state.settings))} target="_blank" rel="noopener">
      {terms.cards}
    </a>
  </div>
);

/** The ways in: for players, for the projector, and for the organiser's own phone. */
export const Doors = () => (
  <Invite newTab>
    <div class={css.deskScreens}>
      <p class="hint">{words.projector}</p>
      {!useRoom().view.you.standIn && <MenuButton place="control" label={terms.hostLink} />}
    </div>
  </Invite>
);

export function Attendance({ state }: DriveProps) {
  const { view, onDevice } = useRoom();
  const [listing, list] = useState(false);
  const count = state.seats.length;
  const onPaper = state.seats.filter((seat) => seat.paper).length;
  const away = state.seats.filter(({ id }) => isAway(view, state, id));
  const named = away
    .slice(0, AWAY_NAMED)
    .map(({ id }) => <Name key={id} state={state} seat={id} />);
  const presence =
    away.length > 0
      ? words.away({ names: listed(named), more: away.length - named.length })
      : words.nobodyAway;
  return (
    <div class={css.deskPanel}>
      <h2 class={layoutCss.count}>
        <HeadCount state={state} />{' '}
        {count > 0 && <small>{words.atTables({ count: tableCountOf(state) })}</small>}
      </h2>
      {onPaper > 0 && <p>{paper.count({ count: onPaper })}</p>}
      {(onPaper < count || count < MIN_PLAYERS) && (
        <p class="hint">{count < MIN_PLAYERS ? words.needTwo : presence}</p>
      )}
      {state.locked && <p class="hint">{words.locked}</p>}
      {hasTeams(state) && <DeskTeams state={state} />}
      {hasTeams(state) && <MenuButton place="teams" label={teams.heading} />}
      <SplitGroups state={state} />
      <div class={layoutCss.buttons}>
        <MenuButton place="players" label={words.players} />
        {state.phase !== 'playing' && <MenuButton place="tables" label={terms.tables} />}
      </div>
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => list(true)}>
        {paper.addNames}
      </button>
      {onPaper > 0 && !onDevice && <MenuButton place="helpers" label={helpers.title} />}
      {listing && (
        <Dialog title={paper.addNames} onClose={() => list(false)}>
          <NameListForm state={state} onDone={() => list(false)} />
        </Dialog>
      )}
    </div>
  );
}
