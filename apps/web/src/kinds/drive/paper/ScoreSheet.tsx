import type { DriveState, SeatId } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { useCallback, useRef, useState } from 'preact/hooks';
import { paper as words } from '../../../i18n/compiled/paper.ts';
import { standings } from '../../../i18n/compiled/standings.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { classes } from '../../../platform/classes.ts';
import { Name, nameOf } from '../../../room/Name.tsx';
import { useRoom } from '../../../room/session.ts';
import type { DriveProps } from '../props.ts';
import { type Card, cardGroupsOf, debtsOf, hasCard, keyOf, owedCards } from './cards.ts';
import { ScoreBox } from './ScoreBox.tsx';
import * as css from './ScoreSheet.module.css';
import { TypedScores } from './typed-scores.ts';

/** The cards, of any game, that are owed or that this device holds a score back for. */
export function useUnsettled(state: DriveState): Card[] {
  const room = useRoom();
  const { left, sending } = room.helper(TypedScores);
  return [...owedCards(state), ...left, ...(room.view.status === 'online' ? [] : sending)];
}

const isBlank = ({ value, dataset }: HTMLInputElement) => value === '' && !('passed' in dataset);

export const focusFirstBlank = (within: Element): void =>
  [...within.querySelectorAll('input')].find(isBlank)?.focus();

interface SheetProps extends DriveProps {
  /** A game that had paper players and has ended, to show whole. */
  readonly number: number | null;
}

/** A box for each card of one game, after one for each unsettled card of any other. Several can type at once. */
export function ScoreSheet({ state, number }: SheetProps) {
  const sheet = useRef<HTMLDivElement>(null);
  const paper = number === null ? null : state.results[number - 1]?.paper;
  const groups = number === null ? [] : cardGroupsOf(state, number);
  const unsettled = useUnsettled(state);
  const due = new Set(unsettled.map(keyOf));
  // A box stays once it is settled, so that a slip in it can be seen and put right.
  const listed = useRef(new Map<string, Card>()).current;
  for (const card of unsettled) listed.set(keyOf(card), card);
  // A removal or a hand-back can take the card itself away.
  for (const [key, card] of listed) if (!due.has(key) && !hasCard(state, card)) listed.delete(key);
  const strays = [...listed.values()].filter(
    ({ game, seat }) => game !== number || !groups.some(({ seats }) => seats.includes(seat)),
  );
  const goTo = (card: Card) =>
    sheet.current?.querySelector<HTMLElement>(`[data-card="${keyOf(card)}"]`)?.focus();

  /** Enter goes on to the next empty box, and round to any that were passed over. */
  const goOn = useCallback((from: HTMLInputElement) => {
    const boxes = [...(sheet.current?.querySelectorAll('input') ?? [])];
    const at = boxes.indexOf(from);
    const next = [...boxes.slice(at + 1), ...boxes.slice(0, at)].find(isBlank);
    if (next) next.focus();
    else from.blur();
  }, []);

  const group = (game: number, table: number | null, seats: readonly SeatId[]) => (
    <fieldset
      key={`${game} ${table}`}
      class={classes(seats.some((seat) => due.has(keyOf({ game, seat }))) && css.owing)}
    >
      <legend>
        {table === null ? terms.game({ number: game }) : terms.table({ number: table })}
      </legend>
      {seats.map((seat) => (
        <ScoreBox key={seat} state={state} game={game} seat={seat} onEnter={goOn} />
      ))}
    </fieldset>
  );
  const straysOf = (game: number) =>
    strays.flatMap((card) => (card.game === game ? card.seat : []));
  return (
    <div ref={sheet} class={css.sheet}>
      <Debts state={state} onChoose={goTo} />
      {[...new Set(strays.map(({ game }) => game))].map((game) =>
        group(game, null, straysOf(game)),
      )}
      {number !== null && paper && (
        <>
          <p class="hint">{words.sheetHint({ full: paper.full, byWins: paper.byWins })}</p>
          {groups.map(({ table, seats }) => group(number, table, seats))}
          <WrongCall state={state} game={number} onOwed={goTo} />
        </>
      )}
    </div>
  );
}

/** Whether every score is in. If not, a button to each box that is waiting. */
function Debts({ state, onChoose }: DriveProps & { onChoose(card: Card): void }) {
  const { left, sending } = useRoom().helper(TypedScores);
  const unsaved = new Set([...left, ...sending].map(keyOf)).size;
  const debts = debtsOf(state);
  const skipped = state.results.flatMap(({ paper }) => paper?.skipped ?? []).length;
  const tables = debts.filter(({ table }) => table !== null).length;
  const link = (card: Card, text: ComponentChildren, label?: string) => (
    <button
      key={keyOf(card)}
      type="button"
      class="button small"
      aria-label={label}
      onClick={() => onChoose(card)}
    >
      <span>{text}</span>
    </button>
  );
  const byName = (card: Card) =>
    link(card, words.owedCard({ name: <Name state={state} seat={card.seat} />, game: card.game }));
  return (
    <div class={css.debts} role="status">
      {tables > 0 && words.owed({ count: tables })}
      {debts.map(({ table, ...card }) => table && link(card, table, words.enterTable({ table })))}
      {debts.length > tables && <span>{words.owedAlso}</span>}
      {debts.filter(({ table }) => table === null).map(byName)}
      {unsaved > 0 && <span>{words.unsaved({ count: unsaved })}</span>}
      {debts.length + unsaved === 0 &&
        (skipped > 0 ? standings.skippedCards({ count: skipped }) : words.allIn)}
    </div>
  );
}

interface WrongCallProps extends DriveProps {
  readonly game: number;
  /** Called with the card of whoever has just lost the game. */
  onOwed(card: Card): void;
}

/** Undoes a wrong call, or gives it to someone else. A game that the dice decided has none. */
function WrongCall({ state, game, onOwed }: WrongCallProps) {
  const room = useRoom();
  // Each arrow key changes a closed list, so only the button names a winner.
  const [choice, choose] = useState<{ seat: SeatId | undefined } | null>(null);
  const winner = state.results[game - 1]?.winner;
  if (winner?.turns) return null;
  const seats = cardGroupsOf(state, game).flatMap((group) => group.seats);
  const chosen = choice ? choice.seat : winner?.seat;
  const confirm = () =>
    room.canSend('correct-call') &&
    room.act({ type: 'correct-call', game, seat: chosen }, ({ ok }) => {
      choose(null);
      if (ok && winner) onOwed({ game, seat: winner.seat });
    });
  return (
    <div class={css.winner}>
      <label>
        {words.wrongCall}
        <select
          value={chosen ?? ''}
          onChange={({ currentTarget }) =>
            choose({ seat: Number(currentTarget.value) || undefined })
          }
        >
          <option value="">{terms.noWinner}</option>
          {seats.map((seat) => (
            <option key={seat} value={seat} dir="auto">
              {nameOf(state, seat)}
            </option>
          ))}
        </select>
      </label>
      {chosen !== winner?.seat && (
        <button
          type="button"
          class="button small primary"
          aria-disabled={!room.canSend('correct-call')}
          onClick={confirm}
        >
          <span>
            {chosen === undefined
              ? words.giveToNobody({ game })
              : words.giveGame({ game, name: <Name state={state} seat={chosen} /> })}
          </span>
        </button>
      )}
    </div>
  );
}
