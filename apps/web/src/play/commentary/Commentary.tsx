import type { View } from '@beetle/client';
import type { BaseState, Holdings } from '@beetle/engine';
import { useMemo, useRef, useState } from 'preact/hooks';
import { table } from '../../i18n/compiled/table.ts';
import type { Phrase } from '../../i18n/icu.ts';
import { cue } from '../../platform/sound/cues.ts';
import { Name } from '../../room/Name.tsx';
import { rollsByHand } from '../../room/seats.ts';
import { useRoom } from '../../room/session.ts';
import { tellRoll } from '../rolling/RollStory.tsx';
import { isOnlySeat } from '../table.ts';
import { useAloud } from './aloud.ts';
import { type Moment, type News, useNews } from './news.ts';

const KEPT_LINES = 40;

/** Worded afresh when the seats change, so that a name the host has changed does not linger. */
type Line = (state: BaseState) => Phrase;

interface Told {
  readonly line: Line;
  /** It is a roll of this device's own. */
  readonly isOwn?: boolean;
}

interface CommentaryProps {
  readonly state: BaseState;
  /** Finds the table to follow. */
  readonly momentOf: (view: View) => Moment | null;
  /** The game began just before this was shown, and that is the first news. */
  readonly justBegun?: boolean;
}

/** Tells a game to the ear, by cues, aloud and to a screen reader. It must outlive the screens. */
export function Commentary({ state, momentOf, justBegun }: CommentaryProps) {
  const room = useRoom();
  const [log, setLog] = useState<readonly (Told & { key: number })[]>([]);
  const count = useRef(0);
  useNews(
    momentOf,
    (news, live) => {
      const { you } = room.view;
      if (live) playCues(news, you);
      // Each line is a new element, so it is read out even if its words are the same again.
      const added = linesOf(news, you).map((told) => ({ key: count.current++, ...told }));
      setLog((old) => [...old, ...added].slice(-KEPT_LINES));
    },
    justBegun,
  );
  return (
    <div ref={useAloud()} class="unseen" role="log" aria-live="polite">
      {log.map(({ key, ...told }) => (
        <Said key={key} {...told} state={state} />
      ))}
    </div>
  );
}

const Said = ({ line, isOwn, state }: Told & { readonly state: BaseState }) =>
  useMemo(
    () => <p data-own={isOwn || undefined}>{line(state)}</p>,
    [line, state.seats, state.left],
  );

function playCues({ state, game, rolls, finished, moved }: News, you: Holdings): void {
  const roll = rolls[rolls.length - 1];
  const ours = roll && (you.seats.length === 0 || you.seats.includes(roll.seat));
  if (finished.length > 0) cue('win');
  else if (roll) cue(roll.part && ours ? 'gain' : 'roll');
  if (moved && !state.paused && rollsByHand(state, you, game.turn)) cue('turn');
}

function linesOf(news: News, you: Holdings): Told[] {
  const rolls = news.rolls.map((roll): Told => {
    const isOwn = you.seats.includes(roll.seat);
    return { isOwn, line: (state) => table.sayRoll(tellRoll(state, you, roll)) };
  });
  const places = news.finished.map(({ seat, place }): Line => {
    return (state) =>
      table.sayPlaced({ name: <Name state={state} seat={seat} />, place: place ?? 1 });
  });
  const rest = [...places, whatNext(news, you)].map((line) => ({ line }));
  return rolls.length > 0 || news.moved ? [...rolls, ...rest] : [];
}

function whatNext({ state, game: { turn, waiting } }: News, you: Holdings): Line {
  if (turn === null) return () => table.sayOver;
  if (state.paused) return () => table.sayPaused;
  if (isOnlySeat(you, turn)) return () => table.sayYouNext;
  if (waiting && !you.seats.includes(turn))
    return () => table.stillToRoll({ count: waiting.length });
  return (latest) => table.sayNext({ name: <Name state={latest} seat={turn} /> });
}
