import { accept, type Decide, type Decision, type Handler } from '../../room/decision.ts';
import type { CommandOf, RoomEvent } from '../../room/messages.ts';
import { anySeatOf } from '../../room/state.ts';
import { holdingsOf } from '../../room/vault.ts';
import { movesAfterCorrection, movesDue } from './moving.ts';
import { stateAfter } from './paper.ts';
import { awaitsLastCards, isHistory, owedGames, owedIn, owedTotals } from './progress.ts';
import { refuse } from './refusal.ts';
import type { DriveState, Scored, Totalled } from './state.ts';
import { totalRangeOf, untypedGamesOf } from './totals.ts';
import { typistOf } from './typists.ts';

// The commands by which paper scores come in, or are gone on without.

export const score: Handler<'score', DriveState> = {
  hostOnly: false,
  decide({ state, vault }, command, { actor, now }) {
    const by = typistOf(state, holdingsOf(state, vault, actor), command);
    if (by && 'ok' in by) return by;
    if (by && isHistory(state, now)) return refuse('scoring-closed');
    const { seat, game, points, total } = command;
    if (!state.results[game - 1]) return refuse('stale');
    if (!anySeatOf(state, seat)) return refuse('no-seat');
    const typed = { seat, game, points, ...(by && { by }) };
    return total
      ? enterTotal(state, { type: 'totalled', ...typed })
      : enterCard(state, { type: 'scored', ...typed }, now);
  },
  admit: ({ state }, command) => (wrongsWinner(state, command) ? refuse('winner-score') : null),
};

const wrongsWinner = (state: DriveState, { seat, game, points, total }: CommandOf<'score'>) =>
  !total && state.winners[game] === seat && points !== state.results[game - 1]?.paper?.full;

function enterCard(state: DriveState, scored: Scored, now: number): Decision {
  const { seat, game, points } = scored;
  const paper = state.results[game - 1]?.paper;
  if (!paper || !(seat in paper.cards)) return refuse('not-paper');
  if (points !== null && points > paper.full) return refuse('bad-score');
  return accept(scoredIn(state, scored, now));
}

/** A total that was added up before the latest game would leave that game out. */
function enterTotal(state: DriveState, totalled: Totalled): Decision {
  const { seat, game, points } = totalled;
  if (game !== state.results.length) return refuse('stale');
  if (untypedGamesOf(state, seat).length === 0) return refuse('not-paper');
  const { least, most } = totalRangeOf(state, seat);
  const isPossible = points === null || (points >= least && points <= most);
  return isPossible ? accept([totalled]) : refuse('bad-total');
}

/** A correction moves people again only if it changes who should have moved. */
function scoredIn(state: DriveState, scored: Scored, at: number): RoomEvent[] {
  const after = stateAfter(state, [scored], at);
  const isCorrection =
    !state.unmoved && scored.game === state.game?.number && !awaitsLastCards(after);
  const moves = isCorrection ? movesAfterCorrection(state, after, scored.seat) : movesDue(after);
  return [scored, ...moves];
}

/** What counts as 0 the missing cards of every game up to one: the same as if each had been typed in. */
export function skipsUpTo(state: DriveState, upTo: number, at: number): RoomEvent[] {
  const zeroes = owedGames(state)
    .filter((game) => game <= upTo)
    .flatMap((game) =>
      owedIn(state, game).map(
        (seat): Scored => ({ type: 'scored', seat, game, points: 0, skipped: true }),
      ),
    );
  const last = zeroes.pop();
  return last ? [...zeroes, ...scoredIn(stateAfter(state, zeroes, at), last, at)] : [];
}

/** It is also how the auditor asks for the moves that are due when the last to owe a card has gone. */
export const skipScores: Decide<'skip-scores', DriveState> = ({ state }, { game }, { now }) => {
  if (game > state.results.length) return refuse('stale');
  const due = movesDue(state);
  if (due.length > 0) return accept(due);
  const totals = (game === state.results.length ? owedTotals(state) : []).map(
    (seat): Totalled => ({ type: 'totalled', seat, game, points: 0, skipped: true }),
  );
  const events = [...skipsUpTo(state, game, now), ...totals];
  return events.length > 0 ? accept(events) : refuse('stale');
};

/** With no number it dismisses them all, and spoils any link that has not been used. */
export const dismissScorer: Decide<'dismiss-scorer'> = ({ vault }, { scorer = null }) => {
  const holder = scorer === null ? null : vault.scorers[scorer - 1];
  if (holder !== null && !holder) return refuse('stale');
  const dismissed = { type: 'dismissed', ...(holder && { holder }) } as const;
  return accept([{ type: 'scorer-dismissed', scorer }], [dismissed]);
};
