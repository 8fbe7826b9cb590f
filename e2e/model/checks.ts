// What must be true after every commit, by name.
import {
  AWARDS,
  audit,
  bestDrawn,
  boobyPrizeOf,
  CLOCK,
  due,
  holdingsOf,
  hostOverdueAt,
  isFinal,
  isOver,
  isSkipped,
  kindOf,
  missingTotals,
  nextSeating,
  owedGames,
  owedIn,
  personOf,
  resultLinesOf,
  sizeOf,
  stageOf,
  standingsOf,
  tablesIn,
  teamStandingsOf,
  turnsAt,
  winnersOf,
} from '@beetle/engine';
import { readTranscript, transcriptOf } from '@beetle/protocol';
import { expect } from 'vitest';
import { judgeOwnTables } from '../../apps/web/src/fairness/own-tables.ts';
import { isShown } from '../../apps/web/src/kinds/drive/awards.ts';
import { theDiceTableIsInOrder } from './dice.ts';
import {
  aPhoneCanTypeWhatItsTableOwes,
  aPhoneScoresOnlyItsOwnTableAndOverwritesNobody,
  aScoreSaysWhoTypedIt,
  nobodyIsRankedUntilTheCardsAreAddedUp,
  noPhoneCanTypeOverTheDeskOrAnotherTable,
  theHelpersAreThoseWhoWereGivenALink,
} from './scores.ts';
import { everyFamilyIsToldToSitTogether, everyTeamHasItsMembersAndItsAverage } from './teams.ts';

const LONG_ENOUGH_MS = 60_000;

const ids = (seats) => seats.map(({ id }) => id).sort((a, b) => a - b);
const sorted = (seats) => [...seats].sort((a, b) => a - b);

function everyoneIsWhereTheyShouldBe(world, model) {
  const { seats, left } = world.state;
  expect([ids(seats), ids(left)]).toEqual([model.seats('seated'), model.seats('left')]);
}

function everyDeviceKnowsWhatItHolds(world, model) {
  const told = world.devices.map(({ name }) => {
    const { seats, left = [], removed = false } = world.youOf(name);
    return [sorted(seats), sorted(left), removed];
  });
  const due = world.devices.map(({ name }) => {
    const [seats, left] = [model.heldBy(name, 'seated'), model.heldBy(name, 'left')];
    const bare = seats.length + left.length === 0 && !world.youOf(name).host;
    return [seats, left, bare && model.barred.has(name)];
  });
  expect(told).toEqual(due);
}

function onlyTheHostsHaveTheWholeRole(world, model) {
  const whole = world.devices.filter(({ name }) => world.ask(name, { type: 'sole-host' }).ok);
  expect(new Set(whole.map(({ name }) => name))).toEqual(model.hosts);
}

function nobodyLosesAPointOrAWin({ state }, model) {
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

function everyWinnerHasAName({ state }, model) {
  if (state.kind === 'dice') return;
  for (const { owner, game } of model.beetles.filter(({ place }) => place === 1)) {
    const shown = game === model.game ? state.game : state.results?.[game - 1];
    if (!shown || model.people.get(owner).status === 'removed') continue;
    expect(personOf(state, shown.winner.seat)?.id).toBe(owner);
  }
}

function noTwoPeopleShareAName({ state }) {
  const names = [...state.seats, ...state.left].map(({ name }) => name);
  expect(names).toEqual([...new Set(names)]);
}

/** Suppose that only one player is at their screen, whoever else is connected, the host included. */
function everyGameHasAWayForward(world, model) {
  const { state } = world;
  if (state.kind === 'dice' || state.phase !== 'playing') return;
  const tables = tablesIn(state)
    .flatMap(turnsAt)
    .filter(({ turn }) => turn !== null);
  const isOnPaper = (seat) => model.beetleOf(seat)?.paper;
  if (!model.seats('seated').some(isOnPaper)) expect(tables).not.toEqual([]);
  if (state.paused)
    return expect(hostOverdueAt(state, [], { awakeSince: 0, graceMs: 1 })).not.toBeNull();
  const devices = new Set(
    model.seats('seated').flatMap((seat) => model.people.get(seat).device ?? []),
  );
  const timed = due(state, 0).map(({ seat }) => seat);
  for (const { turn: seat } of tables) {
    expect(model.people.get(seat).status).toBe('seated');
    if (timed.includes(seat)) continue;
    const later = LONG_ENOUGH_MS + state.settings.pace;
    const carriesOn = (device) =>
      world.ask(device, { type: 'auto-roll', seat, on: true }, later).ok;
    expect([...devices].filter((device) => !carriesOn(device))).toEqual([]);
  }
}

function everyRemovalCanBeUndone(world, model) {
  const { host } = world;
  const seats = model.seats('removed');
  expect(seats.map((seat) => world.ask(host, { type: 'restore', seat }).ok)).toEqual(
    seats.map((seat) => model.mayRestore(seat)),
  );
}

function nothingIsFinalWhileAScoreIsOwed(world, model) {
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

function theBestDrawnHasTheMostVotesOnShow({ state }, model) {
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

function everyOwnAwardHasItsWinners({ state }, model) {
  if (state.kind !== 'drive') return;
  expect(state.ownAwards.map((award) => [award.title, new Set(winnersOf(state, award))])).toEqual(
    model.awards.map((award) => [award.title, model.winnersOf(award)]),
  );
}

function everyPhoneHoldsItsViewOfTheWholeState({ state, devices }) {
  for (const { name, lens, seats, view } of devices.filter(({ lens }) => lens)) {
    const due = lens.state(state, seats);
    // Comparing in depth is slow, and keys that are only in another order are rare.
    if (JSON.stringify(view.state) !== JSON.stringify(due)) expect(view.state, name).toEqual(due);
  }
}

function everyPhonePassesItsOwnTable({ state, devices }) {
  if (state.phase !== 'finished') return;
  for (const { name, view, evidenceLog } of devices.filter(({ lens }) => lens)) {
    const { status, fault } = judgeOwnTables(view.state, view.state.game, evidenceLog.evidence());
    expect({ status, fault }, name).toEqual({ status: 'passed' });
  }
}

/** Suppose that everyone is connected, and that nobody does anything more. */
function theEndingMovesOnByItself(world, model) {
  const { state } = world;
  if (state.kind !== 'table' || state.phase !== 'finished') return;
  const attendance = { awakeSince: 0, isOnline: () => true, leftAt: () => undefined };
  const owed = kindOf(state)
    .timers(state, attendance)
    .map(({ command }) => command);
  const people = model.seats('seated').filter((seat) => model.people.get(seat).device);
  const allReady = people.length > 0 && people.every((seat) => state.ending.ready.includes(seat));
  const isShowing = ![null, 'picture'].includes(stageOf(state));
  expect(owed.map(({ type }) => type)).toEqual(
    [allReady && 'start', isShowing && 'advance'].filter(Boolean),
  );
  expect(owed.filter((command) => !world.ask(CLOCK, command).ok)).toEqual([]);
  expect(state.ending.ready.filter((seat) => !people.includes(seat))).toEqual([]);
}

export const AFTER_EVERY_COMMIT = [
  theEndingMovesOnByItself,
  everyPhoneHoldsItsViewOfTheWholeState,
  everyPhonePassesItsOwnTable,
  nothingIsFinalWhileAScoreIsOwed,
  nobodyIsRankedUntilTheCardsAreAddedUp,
  noPhoneCanTypeOverTheDeskOrAnotherTable,
  aPhoneCanTypeWhatItsTableOwes,
  theHelpersAreThoseWhoWereGivenALink,
  theBestDrawnHasTheMostVotesOnShow,
  everyOwnAwardHasItsWinners,
  everyoneIsWhereTheyShouldBe,
  everyDeviceKnowsWhatItHolds,
  onlyTheHostsHaveTheWholeRole,
  nobodyLosesAPointOrAWin,
  everyTeamHasItsMembersAndItsAverage,
  everyFamilyIsToldToSitTogether,
  everyWinnerHasAName,
  noTwoPeopleShareAName,
  everyGameHasAWayForward,
  everyRemovalCanBeUndone,
  theDiceTableIsInOrder,
];

const CORRECTIONS = ['score', 'skip-scores', 'correct-call'];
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

function aShownAwardChangesOnlyByAHostsCorrection({ actor, command, before, after }, model) {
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

function onlyShowingAnAwardRevealsIt({ command, before, after }) {
  if (before.state.kind !== 'drive' || command.type === 'show-award') return false;
  if (after.state.award === 'all') return false;
  const shownIn = ({ state }) => state.ownAwards.filter((award) => isShown(state, award));
  const known = shownIn(before).map(({ title }) => (title === command.was ? command.title : title));
  expect(known, command.type).toEqual(
    expect.arrayContaining(shownIn(after).map(({ title }) => title)),
  );
  return command.type === 'give-award' && known.length > 0;
}

function aCorrectionLeavesThosePlacedByHand({ command, events, before, after }, model) {
  const reseats =
    CORRECTIONS.includes(command.type) && events.some(({ type }) => type === 'seated');
  if (!reseats) return false;
  const moved = [...model.placed];
  const tablesOf = ({ state }) =>
    moved.map((seat) => nextSeating(state).findIndex((table) => table.includes(seat)));
  expect(tablesOf(after)).toEqual(tablesOf(before));
  return moved.length > 0;
}

function aStandInTakesNothingFromAHost({ actor, command, before, after }, model) {
  if (model.hosts.has(actor) || !before.vault.hosts.includes(actor)) return false;
  const heldBy = ({ state, vault }) =>
    [...model.hosts].map((host) => {
      const { seats, left = [], ...role } = holdingsOf(state, vault, host);
      return [sorted([...seats, ...left]), role.host];
    });
  // A link that a host made is no theft.
  const [was, now] = [heldBy(before), heldBy(after)];
  if (command.type !== 'claim')
    expect(now, command.type).toEqual(was.map(([seats]) => [expect.arrayContaining(seats), true]));
  return true;
}

/** Each is given a command before the model has it, and says whether it had anything to check. */
export const AT_EVERY_COMMAND = [
  aShownAwardChangesOnlyByAHostsCorrection,
  onlyShowingAnAwardRevealsIt,
  aCorrectionLeavesThosePlacedByHand,
  aStandInTakesNothingFromAHost,
  aPhoneScoresOnlyItsOwnTableAndOverwritesNobody,
  aScoreSaysWhoTypedIt,
];

/** Returns how many groups it checked. Threes can need more tables than there are, and then split. */
export function groupsShareATable(tables, model) {
  const seated = model.seats('seated');
  expect(sorted(tables.flat())).toEqual(seated);
  expect(tables).toHaveLength(Math.ceil(seated.length / 4));
  expect(tables.filter(({ length }) => length < 1 || length > 4)).toEqual([]);
  const groups = model.groups
    .map((group) => group.filter((seat) => seated.includes(seat)))
    .filter(({ length }) => length > 1 && length <= 4);
  const all = model.groups.map((group) => group.filter((seat) => seated.includes(seat)).length);
  const needed =
    all.filter((size) => size > 2).length + all.filter((size) => size === 2).length / 2;
  const owed = groups.filter(({ length }) => needed <= tables.length || length !== 3);
  const isSplit = (group) => !tables.some((table) => group.every((seat) => table.includes(seat)));
  expect(owed.filter(isSplit)).toEqual([]);
  return owed.length;
}

/** The transcript, and each whole device's own check of the last game or round. */
export function theDiceAreFoundFair(world, game) {
  const { commits } = world;
  const file = JSON.parse(JSON.stringify(transcriptOf('ROOM', commits)));
  expect(JSON.stringify([file, world.state]), 'a drawing’s name').not.toContain('Secret');
  expect(readTranscript(file)).toMatchObject({ ok: true });
  expect(audit(file.commits).fault).toBeNull();
  for (const { name, judge, evidenceLog, view } of world.devices.filter(({ lens }) => !lens)) {
    const rest = transcriptOf('ROOM', commits.slice(judge.seq));
    const { status, fault } = judge.hear(rest, { game, evidence: evidenceLog.evidence() });
    expect({ status, fault }, name).toEqual({ status: 'passed' });
    expect(view.state, name).toEqual(world.state);
  }
}
