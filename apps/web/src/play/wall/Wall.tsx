import { creatureWords } from '../../i18n/creature.ts';
import { classes, type Placed } from '../../platform/classes.ts';
import * as boardCss from './board.module.css';
import * as lobbyCss from './lobby.module.css';
import * as rivalsCss from './rivals.module.css';
import { type Exhibit, type Register, type Scene, SeatCard } from './SeatCard.tsx';
import * as css from './Wall.module.css';

export type { Badges, Exhibit } from './SeatCard.tsx';

/** On a wide board, so many cards are broad enough for a name to lie beside its beetle. */
const BROAD_COUNTS = [1, 4, 5, 6, 9, 10, 11, 12];

/** The classes for the wall, for a crowded one, for one with broad cards, and for each card. */
type Layout = Partial<Record<'wall' | 'crowded' | 'broad' | 'card', string | undefined>>;

const LOBBY = { wall: lobbyCss.lobby, crowded: lobbyCss.crowded, card: lobbyCss.card };

const LAYOUTS = {
  /** Beside a player's own card, or a winner's. */
  rivals: { wall: rivalsCss.rivals, crowded: rivalsCss.crowded, card: rivalsCss.card },
  /** The whole game, for someone who looks on. */
  board: {
    wall: boardCss.board,
    crowded: boardCss.crowded,
    broad: boardCss.broad,
    card: boardCss.card,
  },
  lobby: LOBBY,
  /** A lobby seen from across a room. */
  poster: { ...LOBBY, wall: classes(lobbyCss.lobby, lobbyCss.far) },
};

/** So many that their cards must be small. */
export const isCrowd = (exhibits: readonly Exhibit[]): boolean => exhibits.length > 5;

export interface WallProps extends Scene, Placed {
  readonly exhibits: readonly Exhibit[];
  readonly layout?: keyof typeof LAYOUTS;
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
export function Wall({ exhibits, layout, class: placed, ...scene }: WallProps & Register) {
  const { wall, crowded, broad, card }: Layout = layout ? LAYOUTS[layout] : {};
  return (
    <ul
      class={classes(
        css.wall,
        wall,
        isCrowd(exhibits) && crowded,
        BROAD_COUNTS.includes(exhibits.length) && broad,
        placed,
      )}
      data-count={exhibits.length}
      style={columnsFor(exhibits.length)}
      aria-label={creatureWords(scene.rules).all}
    >
      {exhibits.map((exhibit) => (
        <SeatCard key={exhibit.seat} class={classes(css.card, card)} {...scene} {...exhibit} />
      ))}
    </ul>
  );
}
