// Points, wins and awards.
import {
  AWARDS,
  bestDrawn,
  boobyPrizeOf,
  isFinal,
  isOver,
  isSkipped,
  missingTotals,
  owedGames,
  owedIn,
  personOf,
  resultLinesOf,
  sizeOf,
  standingsOf,
  tablesIn,
  teamStandingsOf,
  winnersOf,
} from '@beetle/engine';
import { expect } from 'vitest';
import { isShown } from '../../apps/web/src/kinds/drive/awards.ts';
import { CORRECTIONS } from './people.ts';

export function nobodyLosesAPointOrAWin({ state }, model) {
  if (state.kind === 'dice') return;
  const people = model.seats('seated', 'left');
  expect(people.map((seat) => state.wins[seat] ?? 0)).toEqual(people.map((s) => model.winsOf(s)));
  if (model.playing) {
    const players = tablesIn(state).flatMap((table) => table.players);
    const drawn = (seat) => players.filter((p) => p.seat === seat).map((p) => sizeOf(p.parts));
    expect(people.map(drawn)).toEqual(
      people.map((seat) => [model.beetleOf(seat)?.points ?? []].flat()),
    );
  }
  if (state.kind !== 'drive') return;
  const standings = resultLinesOf(state);
  const none = state.results.map(() => null);
  expect(people.map((seat) => standings.find((row) => row.seat === seat)?.scores ?? none)).toEqual(
    people.map((seat) => none.map((_, index) => model.beetleOf(seat, index + 1)?.points ?? null)),
  );
}

export function everyWinnerHasAName({ state }, model) {
  if (state.kind === 'dice') return;
  for (const { owner, game } of model.beetles.filter(({ place }) => place === 1)) {
    const shown = game === model.game ? state.game : state.results?.[game - 1];
    if (!shown || model.people.get(owner).status === 'removed') continue;
    expect(personOf(state, shown.winner.seat)?.id).toBe(owner);
  }
}

export function nothingIsFinalWhileAScoreIsOwed(world, model) {
  const { state } = world;
  if (state.kind !== 'drive') return;
  const owed = model.owed();
  const asked = owedGames(state).flatMap((game) => owedIn(state, game).map((seat) => [game, seat]));
  expect(asked.sort()).toEqual(owed.sort());
  const allIn = owed.length + missingTotals(state).length === 0;
  expect(isFinal(state)).toBe(isOver(state) && allIn);
  const { host } = world;
  expect(world.ask(host, { type: 'show-award', award: 'first' }).ok).toBe(allIn);
  if (owed.length > 0) expect(world.ask(host, { type: 'start' }).ok).toBe(false);
  const people = model.seats('seated', 'left');
  const cards = model.beetles.filter(({ owner, spare }) => !spare && people.includes(owner));
  expect(cards.map(({ game, owner }) => isSkipped(state, game, owner))).toEqual(
    cards.map(({ skipped }) => !!skipped),
  );
}

export function theBestDrawnHasTheMostVotesOnShow({ state }, model) {
  if (state.kind === 'dice') return;
  const totals = {};
  for (const [began, votes] of Object.entries(model.praise())) {
    const seat = personOf(state, +began)?.id;
    if (seat) totals[seat] = (totals[seat] ?? 0) + votes;
  }
  const top = Math.max(...Object.values(totals));
  expect(Object.fromEntries(bestDrawn(state).map(({ seat, votes }) => [seat, votes]))).toEqual(
    Object.fromEntries(Object.entries(totals).filter(([, votes]) => votes === top)),
  );
}

export function everyOwnAwardHasItsWinners({ state }, model) {
  if (state.kind !== 'drive') return;
  expect(state.ownAwards.map((award) => [award.title, new Set(winnersOf(state, award))])).toEqual(
    model.awards.map((award) => [award.title, model.winnersOf(award)]),
  );
}

const HOSTS_CHANGES = [
  ...CORRECTIONS,
  'set-team',
  'remove',
  'restore',
  'hand-back',
  'hide-drawing',
  'start',
  'configure',
];

export function aShownAwardChangesOnlyByAHostsCorrection({ actor, command, before, after }, model) {
  if (model.shown.size === 0 || before.state.kind !== 'drive' || !isFinal(before.state))
    return false;
  if (before.vault.hosts.includes(actor) && HOSTS_CHANGES.includes(command.type)) return false;
  const isDrawnShown = ['own', ...AWARDS.slice(AWARDS.indexOf('drawn'))].some((each) =>
    model.shown.has(each),
  );
  const awardsIn = ({ state }) => [
    standingsOf(state).map(({ seat, rank, total }) => [seat, rank, total]),
    boobyPrizeOf(standingsOf(state)).map(({ seat }) => seat),
    teamStandingsOf(state).map(({ id, rank }) => [id, rank]),
    state.winners,
    isDrawnShown && bestDrawn(state),
  ];
  expect(awardsIn(after), command.type).toEqual(awardsIn(before));
  return isDrawnShown;
}

export function onlyShowingAnAwardRevealsIt({ command, before, after }) {
  if (before.state.kind !== 'drive' || command.type === 'show-award') return false;
  if (after.state.award === 'all') return false;
  const shownIn = ({ state }) => state.ownAwards.filter((award) => isShown(state, award));
  const known = shownIn(before).map(({ title }) => (title === command.was ? command.title : title));
  expect(known, command.type).toEqual(
    expect.arrayContaining(shownIn(after).map(({ title }) => title)),
  );
  return command.type === 'give-award' && known.length > 0;
}
