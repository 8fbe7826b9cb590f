import { beetleAt, drawingKey, firstSeatOf, isOnShow, type PlayState } from '@beetle/engine';
import { signal } from '@preact/signals';
import { drawing as words } from '../../i18n/compiled/drawing.ts';
import { useChange } from '../../platform/timeout.ts';
import { Name, nameOf } from '../../room/Name.tsx';
import { type RoomSession, useRoom } from '../../room/session.ts';
import { IconButton } from '../../ui/Icon.tsx';
import type { TableProps } from '../props.ts';
import * as css from './Hiding.module.css';
import { isHidden, type Sheet } from './spots.ts';

const NEWS_MS = 10_000;

/** A host's hiding of drawings, which remembers the last for a while so as to offer it back. */
export class Hiding {
  readonly #room: RoomSession;
  readonly #last = signal<Sheet | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(room: RoomSession) {
    this.#room = room;
  }

  get last(): Sheet | null {
    return this.#last.value;
  }

  hide({ game, beetle }: Sheet): void {
    this.#room.act({ type: 'hide-drawing', seat: beetle, game, hidden: true });
    this.#last.value = { game, beetle };
    this.close();
    this.#timer = setTimeout(() => {
      this.#last.value = null;
    }, NEWS_MS);
  }

  /** It is not passed for a projector, since the host cannot see it. */
  undo({ game, beetle }: Sheet): void {
    this.#room.act({ type: 'hide-drawing', seat: beetle, game, hidden: false, pass: false });
  }

  close(): void {
    clearTimeout(this.#timer);
  }
}

/** One tap takes a drawing off every screen, and another in the same place brings it back. */
export function HideButton({ state, game, beetle }: Sheet & { readonly state: PlayState }) {
  const hiding = useRoom().helper(Hiding);
  const [sheet, name] = [{ game, beetle }, nameOf(state, beetle)];
  return isHidden(state, sheet) ? (
    <IconButton icon="undo" label={words.showAgain({ name })} onPress={() => hiding.undo(sheet)} />
  ) : (
    <IconButton icon="hide" label={words.hide({ name })} onPress={() => hiding.hide(sheet)} />
  );
}

/** For a host: by seat, the button for each drawing at a table. */
export function hidersAt({ state, game: { number: game, players } }: TableProps) {
  const hasButton = (beetle: number) =>
    isOnShow(state, game, beetle) || (state.settings.drawing && isHidden(state, { game, beetle }));
  return new Map(
    players
      .filter((player) => hasButton(firstSeatOf(player)))
      .map((player) => [
        player.seat,
        <HideButton key={player.seat} state={state} game={game} beetle={firstSeatOf(player)} />,
      ]),
  );
}

/** Tells a host what they have hidden, and an artist that theirs has been. */
export function HidingNews({ state }: { readonly state: PlayState }) {
  const hiding = useRoom().helper(Hiding);
  const own = useNewlyHidden(state);
  const undoable = hiding.last && isHidden(state, hiding.last) ? hiding.last : null;
  const sheet = undoable ?? own;
  const name = sheet && <Name state={state} seat={sheet.beetle} />;
  return (
    <div class={css.news} aria-live="polite">
      {sheet && (
        <p class="banner">
          {undoable ? words.youHid({ name }) : words.hostHid({ name, game: sheet.game })}
          {undoable && (
            <button type="button" class="button small" onClick={() => hiding.undo(undoable)}>
              {words.undo}
            </button>
          )}
        </p>
      )}
    </div>
  );
}

/** One of this device's drawings, for a while after it is hidden, even if the link was down then. */
function useNewlyHidden(state: PlayState): Sheet | undefined {
  const { seats } = useRoom().view.you;
  const games = Array.from({ length: state.game?.number ?? 0 }, (_, at) => at + 1);
  const hidden = games
    .flatMap((game) => seats.map((seat) => ({ game, beetle: beetleAt(state, game, seat) })))
    .filter((sheet) => isHidden(state, sheet));
  const keys = hidden.map(({ game, beetle }) => drawingKey(game, beetle));
  const news = useChange(keys, NEWS_MS, (known) => keys.find((key) => !known.includes(key)));
  return hidden[keys.indexOf(news ?? '')];
}
