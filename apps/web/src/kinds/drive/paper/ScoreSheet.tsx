import { owedIn, type PaperResult, type SeatId } from '@beetle/engine';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { paper as words } from '../../../i18n/compiled/paper.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { wordRefusal } from '../../../i18n/refusal.ts';
import { classes } from '../../../platform/classes.ts';
import type { DriveProps } from '../../../play/props.ts';
import { Name, nameOf } from '../../../room/Name.tsx';
import { useRoom } from '../../../room/session.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { cardGroupsOf, readScore } from './cards.ts';
import * as css from './ScoreSheet.module.css';

interface SheetProps extends DriveProps {
  /** One that has ended. */
  readonly number: number;
}

/** A box for each paper player's score in one game. Each is saved as it is left, so several can type at once. */
export function ScoreSheet({ state, number }: SheetProps) {
  const sheet = useRef<HTMLDivElement>(null);
  const paper = state.results[number - 1]?.paper;
  if (!paper) return null;
  const owed = owedIn(state, number);

  /** Enter goes on to the next empty box, and round to any that were passed over. */
  function goOn(from: HTMLInputElement) {
    const boxes = [...(sheet.current?.querySelectorAll('input') ?? [])];
    const at = boxes.indexOf(from);
    const next = [...boxes.slice(at + 1), ...boxes.slice(0, at)].find(({ value }) => value === '');
    if (next) next.focus();
    else from.blur();
  }

  return (
    <div ref={sheet} class={css.sheet}>
      <p class="hint">{words.sheetHint({ full: paper.full, byWins: paper.byWins })}</p>
      {cardGroupsOf(state, number).map(({ table, seats }) => (
        <fieldset
          key={table}
          class={classes(seats.some((seat) => owed.includes(seat)) && css.owing)}
          data-table={table}
        >
          <legend>
            {table === null ? terms.game({ number }) : terms.table({ number: table })}
          </legend>
          {seats.map((seat) => (
            <Box
              key={seat}
              state={state}
              number={number}
              paper={paper}
              seat={seat}
              onEnter={goOn}
            />
          ))}
        </fieldset>
      ))}
      <Winner state={state} number={number} />
    </div>
  );
}

interface BoxProps extends SheetProps {
  readonly paper: PaperResult;
  readonly seat: SeatId;
  onEnter(box: HTMLInputElement): void;
}

function Box({ state, number: game, paper, seat, onEnter }: BoxProps) {
  const room = useRoom();
  const id = useId();
  /** What has been typed and is not yet stored. Another helper's score does not overwrite it. */
  const [draft, setDraft] = useState<string | null>(null);
  const [error, setError] = useState('');
  const sent = useRef<string | null>(null);
  const box = useRef<HTMLInputElement>(null);
  const stored = paper.cards[seat] ?? null;
  // A score that arrives under the cursor is typed over, and not added to.
  useLayoutEffect(() => {
    if (draft === null && box.current === document.activeElement) box.current?.select();
  }, [stored, draft]);

  /** False if what is typed must be put right. */
  function save(typed: string): boolean {
    if (typed === sent.current) return true;
    const points = readScore(typed, paper.full);
    const isBad = points === null && typed.trim() !== '';
    setError(isBad ? words.badScore({ full: paper.full }) : '');
    if (points === null || points === stored) {
      if (!isBad) setDraft(null);
      return !isBad;
    }
    sent.current = typed;
    void room.send({ type: 'score', seat, game, points }).then((outcome) => {
      if (sent.current === typed) sent.current = null;
      if (outcome.ok) setDraft((now) => (now === typed ? null : now));
      else setError(wordRefusal(outcome));
    });
    return true;
  }

  return (
    <div class={css.line}>
      <label for={id}>
        <Name state={state} seat={seat} />
      </label>
      {state.winners[game] === seat && <Icon name="crown" />}
      <input
        ref={box}
        id={id}
        type="text"
        inputMode="numeric"
        autocomplete="off"
        enterkeyhint="next"
        class={classes(draft === null && stored !== null && css.stored)}
        value={draft ?? stored ?? ''}
        aria-invalid={error !== ''}
        aria-describedby={`${id}-error`}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onBlur={({ currentTarget }) => save(currentTarget.value)}
        onKeyDown={({ key, currentTarget }) => {
          if (key !== 'Enter') return;
          if (save(currentTarget.value)) onEnter(currentTarget);
          else currentTarget.select();
        }}
      />
      <p id={`${id}-error`} class="error" role="alert">
        {error}
      </p>
    </div>
  );
}

/** Undoes a wrong call, or gives it to someone else. A game that the dice decided has none. */
function Winner({ state, number: game }: SheetProps) {
  const room = useRoom();
  const winner = state.results[game - 1]?.winner;
  if (winner?.turns) return null;
  const seats = cardGroupsOf(state, game).flatMap((group) => group.seats);
  const choose = (seat: SeatId | undefined) => room.act({ type: 'correct-call', game, seat });
  return (
    <label class={css.winner}>
      {words.wrongCall}
      <select
        value={winner?.seat ?? ''}
        onChange={({ currentTarget }) => choose(Number(currentTarget.value) || undefined)}
      >
        <option value="">{terms.noWinner}</option>
        {seats.map((seat) => (
          <option key={seat} value={seat} dir="auto">
            {nameOf(state, seat)}
          </option>
        ))}
      </select>
    </label>
  );
}
