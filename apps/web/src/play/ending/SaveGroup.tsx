import { type PlayState, rulesOf, tablesIn, termsOfGame } from '@beetle/engine';
import { common } from '../../i18n/compiled/common.ts';
import { drawing } from '../../i18n/compiled/drawing.ts';
import { ending as words } from '../../i18n/compiled/ending.ts';
import { terms } from '../../i18n/compiled/terms.ts';
import { dateOf } from '../../i18n/date.ts';
import { nameOf } from '../../room/Name.tsx';
import { type RoomSession, useRoom } from '../../room/session.ts';
import { SavePicture } from '../picture/SaveBeetle.tsx';
import type { Snapshot } from '../picture/sheet.ts';
import { wordTwist } from './Brief.tsx';
import { pageFor, type Sitter } from './sitters.ts';

/** The day of the latest game, which need not be today. */
export const playedOn = (state: PlayState): string =>
  dateOf(Math.max(0, ...tablesIn(state).map(({ since }) => since)), 'long');

/** A game's number, and its twist. */
export const headingOf = (state: PlayState, number: number): string =>
  [terms.game({ number }), ...wordTwist(termsOfGame(state.lineups, number))].join(' · ');

/** All that a saved picture needs to know of a beetle. */
export function snapshotOf(room: RoomSession, state: PlayState, sitter: Sitter): Snapshot {
  const { game, artist: seat, medals = [] } = sitter;
  const page = pageFor(room, state, sitter);
  const name = nameOf(state, seat);
  const rules = rulesOf(termsOfGame(state.lineups, game));
  const lines = page?.name ? { title: page.name, byline: words.by({ name }) } : { title: name };
  return { rules, seat, sketch: page?.sketch, medals, ...lines };
}

interface SaveGroupProps {
  readonly state: PlayState;
  readonly game: number;
  readonly sitters: readonly Sitter[];
}

export function SaveGroup({ state, game, sitters }: SaveGroupProps) {
  const room = useRoom();
  const sheet = () => ({
    title: common.product,
    date: playedOn(state),
    rows: [
      {
        heading: headingOf(state, game),
        snapshots: sitters.map((sitter) => snapshotOf(room, state, sitter)),
      },
    ],
  });
  return (
    <SavePicture
      label={drawing.saveGroup}
      make={({ saveSheet }) => saveSheet(sheet(), terms.game({ number: game }))}
    />
  );
}
