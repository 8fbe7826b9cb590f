import {
  type Card,
  type DriveState,
  missingTotals,
  playerOf,
  type SeatId,
  totalGivers,
  totalOf,
} from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { paper as words } from '../../../i18n/compiled/paper.ts';
import { standings } from '../../../i18n/compiled/standings.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { classes } from '../../../platform/classes.ts';
import { Name } from '../../../room/Name.tsx';
import { useRoom } from '../../../room/session.ts';
import { hasPhone } from '../hall.ts';
import type { DriveProps } from '../props.ts';
import { cardGroupsOf, debtsOf, hasCard, keyOf, owedCards, type Round } from './cards.ts';
import { ScoreBox } from './ScoreBox.tsx';
import * as css from './ScoreSheet.module.css';
import { TypedScores } from './typed-scores.ts';
import { WrongCall } from './WrongCall.tsx';

/** The cards, of any game, that are owed or that this device holds a score back for. */
export function useUnsettled(state: DriveState): Card[] {
  const room = useRoom();
  const { left, sending } = room.helper(TypedScores);
  return [...owedCards(state), ...left, ...(room.view.status === 'online' ? [] : sending)];
}

const isBlank = ({ value, dataset }: HTMLInputElement) => value === '' && !('passed' in dataset);

export const focusFirstBlank = (within: Element): void =>
  [...within.querySelectorAll('input')].find(isBlank)?.focus();

/** Enter goes on to the sheet's next empty box, and round to any that were passed over. */
export function goOn(from: HTMLInputElement): void {
  const boxes = [...(from.closest('[data-sheet]')?.querySelectorAll('input') ?? [])];
  const at = boxes.indexOf(from);
  const next = [...boxes.slice(at + 1), ...boxes.slice(0, at)].find(isBlank);
  if (next) next.focus();
  else from.blur();
}

export const titleOfRound = ({ game, total }: Round): string =>
  total ? words.totals : words.scoresOf({ game });

export function hintFor(state: DriveState, { game, total }: Round): string {
  const { full = 0, byWins = false } = state.results[game - 1]?.paper ?? {};
  return total ? words.totalsHint : words.sheetHint({ full, byWins });
}

interface SheetProps extends DriveProps {
  /** The totals, or a game that had paper players and has ended, to show whole. */
  readonly round: Round | null;
}

/** A box for each card of one round, after one for each unsettled card of any other. Several can type at once. */
export function ScoreSheet({ state, round }: SheetProps) {
  const sheet = useRef<HTMLDivElement>(null);
  const { host } = useRoom().view.you;
  const groups = round ? cardGroupsOf(state, round) : [];
  const unsettled = useUnsettled(state);
  const due = new Set(unsettled.map(keyOf));
  // A box stays once it is settled, so that a slip in it can be seen and put right.
  const listed = useRef(new Map<string, Card>()).current;
  for (const card of unsettled) listed.set(keyOf(card), card);
  // A removal or a hand-back can take the card itself away.
  for (const [key, card] of listed) if (!due.has(key) && !hasCard(state, card)) listed.delete(key);
  const shown = new Set(
    round ? groups.flatMap(({ seats }) => seats.map((seat) => keyOf({ ...round, seat }))) : [],
  );
  const strays = [...listed.values()].filter((card) => !shown.has(keyOf(card)));
  const goTo = (card: Card) =>
    sheet.current?.querySelector<HTMLElement>(`[data-card="${keyOf(card)}"]`)?.focus();

  const group = (of: Round, table: number | null, seats: readonly SeatId[]) => {
    const owing = seats.some((seat) => due.has(keyOf({ ...of, seat })));
    return (
      <fieldset key={`${of.total ?? of.game} ${table}`} class={classes(owing && css.owing)}>
        <legend>{table ? terms.table({ number: table }) : nameOfRound(of)}</legend>
        {table && isPhoneless(state, table) && <small class="hint">{words.noPhoneHere}</small>}
        {seats.map((seat) => (
          <ScoreBox key={seat} state={state} {...of} seat={seat} onEnter={goOn} />
        ))}
      </fieldset>
    );
  };
  return (
    <div ref={sheet} class={css.sheet} data-sheet>
      <Debts state={state} onChoose={goTo} />
      {byRound(state, strays).map(([of, seats]) => group(of, null, seats))}
      {round && (
        <>
          <p class="hint">{hintFor(state, round)}</p>
          {groups.map(({ table, seats }) => group(round, table, seats))}
          {host && <WrongCall state={state} game={round.game} onOwed={goTo} />}
        </>
      )}
    </div>
  );
}

const nameOfRound = ({ game, total }: Round): string =>
  total ? words.totals : terms.game({ number: game });

function byRound(state: DriveState, cards: readonly Card[]): [Round, SeatId[]][] {
  const rounds = new Map<number, [Round, SeatId[]]>();
  for (const { game, seat, total } of cards) {
    const key = total ? 0 : game;
    const round = total ? { game: state.results.length, total } : { game };
    if (!rounds.has(key)) rounds.set(key, [round, []]);
    rounds.get(key)?.[1].push(seat);
  }
  return [...rounds.values()];
}

/** Whether somebody must go and fetch a table's cards, in a hall where other tables type their own. */
function isPhoneless({ game, seats }: DriveState, table: number): boolean {
  const phones = seats.filter(hasPhone);
  const at = game?.tables[table - 1];
  return !!at && phones.length > 0 && !phones.some(({ id }) => playerOf(at, id));
}

/** Whether every score is in. If not, a button to each box that is waiting. */
function Debts({ state, onChoose }: DriveProps & { onChoose(card: Card): void }) {
  const { left, sending } = useRoom().helper(TypedScores);
  const unsaved = new Set([...left, ...sending].map(keyOf)).size;
  const debts = debtsOf(state);
  const skipped = [
    ...state.results.flatMap(({ paper }) => paper?.skipped ?? []),
    ...totalGivers(state).filter((seat) => totalOf(state, seat)?.skipped),
  ].length;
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
  const byName = (card: Card) => {
    const name = <Name state={state} seat={card.seat} />;
    return link(card, card.total ? name : words.owedCard({ name, game: card.game }));
  };
  const whenNoneOwed = missingTotals(state).length > 0 ? words.totalsLater : words.allIn;
  return (
    <div class={css.debts} role="status">
      {tables > 0 && words.owed({ count: tables })}
      {debts.map(({ table, ...card }) => table && link(card, table, words.enterTable({ table })))}
      {debts.length > tables && <span>{words.owedAlso}</span>}
      {debts.filter(({ table }) => table === null).map(byName)}
      {unsaved > 0 && <span>{words.unsaved({ count: unsaved })}</span>}
      {debts.length + unsaved === 0 &&
        (skipped > 0 ? standings.skippedCards({ count: skipped }) : whenNoneOwed)}
    </div>
  );
}
