import type { View } from '@beetle/client';
import {
  completeParts,
  fullSizeOf,
  type Lobby,
  type Parts,
  type RuleSet,
  type SeatId,
  sizeOf,
} from '@beetle/engine';
import { Beetle } from '../art/Beetle.tsx';
import { lookClass } from '../art/look.ts';
import { useRoom } from '../state/room.ts';
import { beetle } from '../words/beetle.ts';
import { room as words } from '../words/room.ts';
import { table } from '../words/table.ts';
import { classes } from './classes.ts';
import { Name } from './Name.tsx';
import '../styles/gallery.css';

/** A seat without parts is not in a game, and shows the beetle that it hopes for. */
export interface Exhibit {
  readonly seat: SeatId;
  readonly parts?: Parts;
}

interface Scene {
  readonly lobby: Lobby;
  readonly rules: RuleSet;
  readonly turn?: SeatId | null;
}

interface GalleryProps extends Scene {
  readonly exhibits: readonly Exhibit[];
  readonly class?: string;
}

/** Columns that spread the cards evenly over areas of different shapes. */
function columnsFor(count: number) {
  const over = (rows: number) => Math.ceil(count / rows);
  return {
    '--square': Math.ceil(Math.sqrt(count)),
    '--tall': Math.floor(Math.sqrt(count)),
    '--wide': over(count <= 3 ? 1 : count <= 8 ? 2 : 3),
    '--row': over(count <= 4 ? 1 : 2),
    '--strip': Math.max(3, over(count <= 6 ? 1 : 2)),
  };
}

/** A card for each seat, in order. */
export const Gallery = ({ exhibits, class: extra, ...scene }: GalleryProps) => (
  <ul
    class={classes('gallery', exhibits.length > 6 && 'crowded', extra)}
    style={columnsFor(exhibits.length)}
    aria-label={table.players}
  >
    {exhibits.map((exhibit) => (
      <SeatCard key={exhibit.seat} {...scene} {...exhibit} />
    ))}
  </ul>
);

/** Presence arrives a little late, so this device's own seats are never counted as away. */
const isAway = ({ presence, you }: View, seat: SeatId): boolean =>
  presence !== null && !presence.online.includes(seat) && !you.seats.includes(seat);

function SeatCard({ lobby, rules, turn, seat, parts }: Scene & Exhibit) {
  const { view } = useRoom();
  const away = isAway(view, seat);
  return (
    <li class={classes('seat', lookClass(seat), away && 'away')} aria-current={seat === turn}>
      <div class="frame">
        <Beetle rules={rules} parts={parts ?? completeParts(rules)} seat={seat} />
      </div>
      <Name lobby={lobby} seat={seat} />
      {parts && <Score rules={rules} parts={parts} />}
      <span class="seat-tags">
        {view.you.seats.includes(seat) && <span>{words.you}</span>}
        {!parts && view.presence?.host.seats.includes(seat) && <span>{words.host}</span>}
        {away && <span>{words.away}</span>}
      </span>
    </li>
  );
}

/** How much of a beetle is drawn, as a bar. */
export function Score({ rules, parts }: { readonly rules: RuleSet; readonly parts: Parts }) {
  const [size, full] = [sizeOf(parts), fullSizeOf(rules)];
  return (
    <span class="score" role="img" aria-label={beetle.progress(size, full)}>
      <span class="score-bar" style={{ '--done': size / full }} />
      <span class="score-text">{beetle.score(size, full)}</span>
    </span>
  );
}
