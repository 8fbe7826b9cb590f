import {
  type BaseState,
  completeParts,
  type Parts,
  type RuleSet,
  type SeatId,
} from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { Beetle } from '../art/Beetle.tsx';
import { lookClass } from '../art/look.ts';
import { lobby } from '../i18n/compiled/lobby.ts';
import type { Placed } from '../platform/classes.ts';
import { classes } from '../platform/classes.ts';
import { Name, nameOf } from '../room/Name.tsx';
import { Score } from './Score.tsx';
import * as css from './Wall.module.css';

/** A long name, or one with a long word, is set smaller so that it fits unbroken. */
const LONG_NAME = /.{13}|\S{8}/;

/** On a wide board, so many cards are broad enough for a name to lie beside its beetle. */
const BROAD_COUNTS = [1, 4, 9, 10, 11, 12];

const LAYOUTS = {
  /** Beside a player's own card, or a winner's. */
  rivals: css.rivals,
  /** The whole game, for someone who looks on. */
  board: css.wall,
  lobby: css.waiting,
  /** A lobby seen from across a room. */
  poster: classes(css.waiting, css.far),
};

/** So many that their cards must be small. */
export const isCrowd = (exhibits: readonly Exhibit[]): boolean => exhibits.length > 5;

/** A seat without parts is not in a game, and shows the beetle that it hopes for. */
export interface Exhibit {
  readonly seat: SeatId;
  readonly parts?: Parts;
  readonly place?: number | null;
  /** Its parts are on a card, where no screen can see them. */
  readonly paper?: true;
}

/** Something more to show on each seat's card. */
export type Badges = ReadonlyMap<SeatId, ComponentChildren>;

interface Scene {
  readonly state: BaseState;
  readonly rules: RuleSet;
  /** Who may roll now. */
  readonly turns?: readonly (SeatId | null)[];
  readonly badges?: Badges | undefined;
  /** A roll to show by the beetle. */
  readonly throws?: Badges;
  /** A button for a corner of the card. */
  readonly tools?: Badges | undefined;
}

export interface WallProps extends Scene, Placed {
  readonly exhibits: readonly Exhibit[];
  readonly layout?: keyof typeof LAYOUTS;
}

/** Who is missing and what to say of them, which a live room and a replay know differently. */
interface Register {
  isAbsent(seat: SeatId): boolean;
  tagsOf(exhibit: Exhibit): readonly string[];
}

/** Columns that spread the cards evenly over areas of different shapes. */
function columnsFor(count: number) {
  const over = (rows: number) => Math.ceil(count / rows);
  return {
    '--square': Math.ceil(Math.sqrt(count)),
    '--wide': over(count <= 3 ? 1 : count <= 8 ? 2 : 3),
    '--row': over(count <= 4 ? 1 : 2),
    '--strip': over(count <= 5 ? 1 : 2),
  };
}

/** A card for each seat, in order. */
export const Wall = ({ exhibits, layout, class: placed, ...scene }: WallProps & Register) => (
  <ul
    class={classes(
      css.gallery,
      isCrowd(exhibits) && css.crowded,
      BROAD_COUNTS.includes(exhibits.length) && css.broad,
      layout && LAYOUTS[layout],
      placed,
    )}
    data-count={exhibits.length}
    style={columnsFor(exhibits.length)}
    aria-label={lobby.players}
  >
    {exhibits.map((exhibit) => (
      <SeatCard key={exhibit.seat} {...scene} {...exhibit} />
    ))}
  </ul>
);

function SeatCard({
  state,
  rules,
  turns,
  badges,
  throws,
  tools,
  isAbsent,
  tagsOf,
  ...exhibit
}: Scene & Register & Exhibit) {
  const { seat, parts, place, paper } = exhibit;
  const long = LONG_NAME.test(nameOf(state, seat));
  return (
    <li
      class={classes(css.seat, lookClass(seat), isAbsent(seat) && css.away, long && css.long)}
      aria-current={turns?.includes(seat) ?? false}
    >
      <div class="frame">
        <Beetle rules={rules} parts={parts ?? completeParts(rules)} seat={seat} still={!parts} />
        {throws?.get(seat)}
      </div>
      <div class={css.label}>
        <Name state={state} seat={seat} />
        {parts && !paper && <Score class={css.score} rules={rules} parts={parts} place={place} />}
      </div>
      {badges?.get(seat)}
      {tools?.get(seat)}
      <span class={css.tags}>
        {tagsOf(exhibit).map((tag) => (
          <span key={tag}>{tag}</span>
        ))}
      </span>
    </li>
  );
}
