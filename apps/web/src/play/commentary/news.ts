import type { View } from '@beetle/client';
import { type Game, type PlayState, playerOf, type Table } from '@beetle/engine';
import { effect, untracked } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useRoom } from '../../room/session.ts';
import { explainRoll, type ToldRoll } from '../table.ts';

/** A table at one moment. */
export interface Moment {
  readonly state: PlayState;
  readonly game: Game & Table;
}

/** What happened at a table between two moments. */
export interface News extends Moment {
  /** Oldest first. */
  readonly rolls: readonly ToldRoll[];
  /** Those who have just finished their beetle. */
  readonly finished: Table['players'];
  /** The die has gone to someone else, or play has begun, stopped or resumed. */
  readonly moved: boolean;
}

function newsBetween(before: Moment | null, { state, game }: Moment): News {
  const old = before?.game.number === game.number ? before.game : null;
  const was = (seat: number) => (old ? playerOf(old, seat) : undefined);
  const fresh = game.recent.filter(({ seat, n }) => n >= (was(seat)?.rolls ?? 0));
  return {
    state,
    game,
    rolls: fresh.reverse().map((roll) => explainRoll(game, roll)),
    finished: game.players.filter(({ seat, place }) => place && !was(seat)?.place),
    moved: old?.turn !== game.turn || before?.state.paused !== state.paused,
  };
}

/**
 * Calls back after each change to a table, even when several come between two renders. `live` is
 * false for a change that was caught up on after a reconnect.
 */
export function useNews(
  momentOf: (view: View) => Moment | null,
  onNews: (news: News, live: boolean) => void,
  justBegun = false,
): void {
  const room = useRoom();
  const listener = useRef(onNews);
  listener.current = onNews;
  useLayoutEffect(() => {
    let last = justBegun ? { ...room.view, seq: 0, state: null } : room.view;
    return effect(() => {
      const [before, view] = [last, room.view];
      last = view;
      const now = view.seq !== before.seq && momentOf(view);
      if (!now) return;
      const news = newsBetween(momentOf(before), now);
      untracked(() => listener.current(news, before.status === 'online'));
    });
  }, [room, momentOf]);
}
