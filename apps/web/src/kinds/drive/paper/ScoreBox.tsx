import { type Card, type DriveState, entryOn, type Typist, typistOf } from '@beetle/engine';
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { paper as words } from '../../../i18n/compiled/paper.ts';
import { refusals } from '../../../i18n/compiled/refusals.ts';
import type { Phrase } from '../../../i18n/icu.ts';
import { wordRefusal } from '../../../i18n/refusal.ts';
import { classes } from '../../../platform/classes.ts';
import { memo } from '../../../platform/memo.tsx';
import { Name, nameOf } from '../../../room/Name.tsx';
import { useRoom } from '../../../room/session.ts';
import { Icon } from '../../../ui/Icon.tsx';
import type { DriveProps } from '../props.ts';
import { cardOf, keyOf, type Range, rangeOf, readScore } from './cards.ts';
import * as css from './ScoreBox.module.css';
import { type Typed, TypedScores } from './typed-scores.ts';

interface ScoreBoxProps extends DriveProps, Card {
  onEnter(box: HTMLInputElement): void;
}

/** One card's score. It is saved as the box is left, and is kept on this device until then. */
export function ScoreBox({ state, onEnter, ...card }: ScoreBoxProps) {
  const room = useRoom();
  const scores = room.helper(TypedScores);
  const { game, seat, total } = card;
  const isOwn = (other: Card) => keyOf(other) === keyOf(card);
  const sending = scores.sending.filter(isOwn).pop();
  const entry = entryOn(state, card);
  const typist = typistOf(state, room.view.you, card);
  const by = sending ? undefined : entry?.by;
  return (
    <Line
      {...card}
      {...rangeOf(state, card)}
      name={useMemo(() => <Name state={state} seat={seat} />, [state.seats, state.left, seat])}
      won={!total && state.winners[game] === seat}
      score={sending ? sending.points : entry && !entry.skipped ? entry.points : null}
      skipped={!sending && !!entry?.skipped}
      typedBy={useMemo(() => by && creditFor(state, by), [state.seats, state.left, by])}
      locked={!!typist && 'ok' in typist}
      sending={!!sending}
      offline={!!sending && room.view.status !== 'online'}
      kept={scores.left.filter(isOwn).pop()}
      onEnter={onEnter}
    />
  );
}

const creditFor = (state: DriveState, by: Typist): Phrase =>
  'seat' in by
    ? words.typedBy({ name: <bdi>{nameOf(state, by.seat)}</bdi> })
    : words.typedByHelper({ number: by.scorer });

interface LineProps extends Omit<ScoreBoxProps, 'state'>, Range {
  readonly name: VNode;
  readonly won: boolean;
  readonly score: number | null;
  readonly skipped: boolean;
  readonly typedBy: Phrase | undefined;
  /** This device may not change it. */
  readonly locked: boolean;
  readonly sending: boolean;
  readonly offline: boolean;
  readonly kept: Typed | undefined;
}

/** It is given only its own card, so that one score does not redraw a hall's two hundred. */
const Line = memo((props: LineProps) => {
  const { name, least, most, won, score, skipped, typedBy, locked } = props;
  const { sending, offline, kept, onEnter } = props;
  const scores = useRoom().helper(TypedScores);
  const id = useId();
  const box = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useDraft(scores);
  const [triedWinner, setTriedWinner] = useState(false);
  const card = cardOf(props);
  const left = draft.current ? undefined : kept;
  const typed = draft.current ?? left;
  // A score that arrives under the cursor is typed over, and not added to.
  useLayoutEffect(() => {
    if (!typed && box.current === document.activeElement) box.current?.select();
  }, [score, !typed]);
  useLayoutEffect(() => {
    if (draft.current) setDraft({ ...draft.current, overtaken: true });
  }, [score]);

  const isBad = ({ text }: Typed) => text.trim() !== '' && readScore(text, props) === null;

  function type(text: string) {
    setTriedWinner(false);
    setDraft({ ...draft.current, ...card, text });
  }

  /** False if what is typed must be put right. */
  function save(entry: Typed | null | undefined): boolean {
    if (!entry) return true;
    setDraft(null);
    const points = readScore(entry.text, props);
    const wrongsWinner = won && points !== most;
    setTriedWinner(wrongsWinner);
    if (wrongsWinner || (points === score && !isBad(entry))) {
      scores.drop(card);
      return !wrongsWinner;
    }
    const isHeld = isBad(entry) || entry.overtaken;
    if (isHeld) scores.leave(entry);
    else void scores.send(entry, points);
    return !isHeld;
  }

  // The score that it would replace is by now on the button beside it.
  const again = left && { ...card, text: left.text };
  function enter(input: HTMLInputElement) {
    if (save(draft.current ?? (locked ? null : again))) onEnter(input);
    else input.select();
  }

  const leftBad = !!left && isBad(left);
  const whyBad = words.badScore({ least, most });
  const error = leftBad ? whyBad : left && whyUnsaved(left, locked);
  return (
    <div class={css.line}>
      <div class={css.whose}>
        <label for={id}>{name}</label>
        {typedBy && <small id={`${id}-by`}>{typedBy}</small>}
      </div>
      {won && <Icon name="crown" />}
      {skipped && <small id={`${id}-skipped`}>{words.skipped}</small>}
      {draft.current && (
        <button
          type="button"
          class={classes('button small', css.enter)}
          tabIndex={-1}
          // The box keeps the focus, or leaving it would take this button from under the finger.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => box.current && enter(box.current)}
        >
          {words.enter}
        </button>
      )}
      <input
        ref={box}
        id={id}
        type="text"
        inputMode="numeric"
        autocomplete="off"
        enterkeyhint="next"
        readOnly={locked && !draft.current}
        class={classes(
          (typed || sending) && css.unsaved,
          !typed && !sending && (score !== null || skipped) && css.stored,
        )}
        data-card={keyOf(card)}
        data-passed={skipped || locked || !!left || undefined}
        data-typing={!!draft.current || undefined}
        value={typed?.text ?? score ?? ''}
        aria-invalid={leftBad || !!left?.refusal}
        aria-describedby={`${id}-by ${id}-skipped ${id}-note ${id}-error`}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onBlur={() => save(draft.current)}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && enter(currentTarget)}
      />
      {offline && (
        <p id={`${id}-note`} class="hint">
          {words.willSend}
        </p>
      )}
      <p id={`${id}-error`} class="error" role="alert">
        {triedWinner && won ? refusals['winner-score'] : error}
      </p>
      {left && (
        <div class={css.choices}>
          {!leftBad && !locked && (
            <button type="button" class="button small" onClick={() => save(again)}>
              {words.saveTyped}
            </button>
          )}
          <button type="button" class="button small" onClick={() => scores.drop(card)}>
            {score === null ? words.dropTyped : words.keepStored({ score })}
          </button>
        </div>
      )}
    </div>
  );
});

function whyUnsaved({ overtaken, refusal }: Typed, locked: boolean): string {
  if (overtaken) return locked ? refusals['already-scored'] : words.overtaken;
  return refusal ? wordRefusal(refusal) : words.notEntered;
}

/** What is being typed. It is a ref, since Enter and the blur that follows come before any redraw. */
function useDraft(scores: TypedScores) {
  const draft = useRef<Typed | null>(null);
  const [, redraw] = useState(draft.current);
  useLayoutEffect(() => () => void (draft.current && scores.leave(draft.current)), []);
  function set(typed: Typed | null) {
    draft.current = typed;
    if (typed) scores.jot(typed);
    redraw(typed);
  }
  return [draft, set] as const;
}
