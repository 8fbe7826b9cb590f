import { firstSeatOf, type Player, votesIn } from '@beetle/engine';
import { useLayoutEffect, useState } from 'preact/hooks';
import { drawing as words } from '../../i18n/compiled/drawing.ts';
import { listed } from '../../i18n/lists.ts';
import { gameWords } from '../../room/creature-words.ts';
import { Name } from '../../room/Name.tsx';
import { useRoom } from '../../room/session.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import type { TableProps } from '../props.ts';
import * as css from './AfterGame.module.css';
import { Exhibition } from './Exhibition.tsx';
import { Easel, mayDraw } from './easel.ts';
import { Pad } from './Pad.tsx';
import { Pens } from './Pens.tsx';

/** Once a game is over: the way to finish this device's drawings, and the gallery. */
export function AfterGame({ state, game }: TableProps) {
  const { seats } = useRoom().view.you;
  const [open, setOpen] = useState<'gallery' | number | null>(null);
  const close = () => setOpen(null);
  const own = game.players.filter((each) => seats.includes(each.seat) && mayDraw(state, each));
  const artist = own.find(({ seat }) => seat === open);
  return (
    <div class={css.after}>
      {own.map(({ seat }) => (
        <button key={seat} type="button" class="button small" onClick={() => setOpen(seat)}>
          <Icon name="pencil" />
          {seats.length > 1 ? <Name state={state} seat={seat} /> : words.finish}
        </button>
      ))}
      <button type="button" class="button small" onClick={() => setOpen('gallery')}>
        {words.gallery}
      </button>
      <BestDrawn state={state} game={game} />
      {open === 'gallery' && <Exhibition state={state} game={game} onClose={close} />}
      {artist && <Studio state={state} player={artist} onClose={close} />}
    </div>
  );
}

function BestDrawn({ state, game }: TableProps) {
  const tally = votesIn(state);
  const votesOf = (player: Player) => tally.get(firstSeatOf(player)) ?? 0;
  const most = Math.max(1, ...game.players.map(votesOf));
  const names = game.players
    .filter((player) => votesOf(player) === most)
    .map(({ seat }) => <Name key={seat} state={state} seat={seat} />);
  const shown = state.settings.drawing && names.length > 0;
  return shown ? <p class={css.best}>{words.bestOfGame({ names: listed(names) })}</p> : null;
}

interface StudioProps extends Pick<TableProps, 'state'> {
  readonly player: Player;
  onClose(): void;
}

function Studio({ state, player, onClose }: StudioProps) {
  const easel = useRoom().helper(Easel);
  useLayoutEffect(() => {
    const spot = easel.spotFor(state, player);
    if (spot) easel.choose(spot);
  }, []);
  return (
    <Dialog
      title={gameWords(state).whose({ name: <Name state={state} seat={player.seat} /> })}
      onClose={onClose}
    >
      <div class={css.studio}>
        <Pad state={state} player={player} open />
        <Pens state={state} player={player} />
      </div>
    </Dialog>
  );
}
