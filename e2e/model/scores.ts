// Who may type a paper score, and the totals on people's cards, as someone with a pencil would keep them.
import { missingTotals, standingsOf } from '@beetle/engine';
import { expect } from 'vitest';

const sum = (numbers) => numbers.reduce((all, each) => all + each, 0);
const gamesWon = (cards) => cards.filter(({ place }) => place === 1).map(({ game }) => game);

export class ScoreBook {
  /** The helpers' devices in the order in which they came, with null for one who was dismissed. */
  helpers = [];
  /** The games whose missing cards are left for the totals. */
  deferred = new Set();
  /** Seats that have been either end of a hand-back. */
  merged = new Set();
  #atEnd = false;
  #model;

  constructor(model) {
    this.#model = model;
  }

  /** It comes after the model has had the command. */
  accept(device, command, events) {
    this.#appoint(device, command);
    if (command.type === 'hand-back') this.merged.add(command.seat).add(command.to);
    if (command.totalsAtEnd && !this.#atEnd) this.#endTheWait();
    this.#atEnd = command.totalsAtEnd ?? this.#atEnd;
    for (const event of events) this.#see(event);
  }

  /** A seat's beetles in the games that have ended. */
  playedBy(seat) {
    const { beetles, game: last, playing } = this.#model;
    return beetles.filter(
      ({ owner, spare, game }) => owner === seat && !spare && !(playing && game === last),
    );
  }

  untypedBy(seat) {
    return this.playedBy(seat).filter(
      ({ points, game }) => points === null && this.deferred.has(game),
    );
  }

  /** The total written under a seat's cards, unless the cards have changed so that it cannot be right. */
  totalOf(seat) {
    const untyped = this.untypedBy(seat);
    const total = untyped[0]?.total;
    if (!total || untyped.some((card) => card.total !== total)) return null;
    const cards = this.#cardsOf(seat).filter(({ game }) => game <= total.cards.at(-1).game);
    if (cards.length !== total.cards.length) return null;
    const least = sum(cards.map(({ points }) => points ?? 0));
    if (total.skipped) return { ...total, cards, points: least };
    const unknown = cards.filter(({ points, skipped }) => points === null || skipped);
    const most = least + sum(unknown.map(({ full }) => full));
    const isSame =
      cards.every((card) => total.cards.includes(card)) && `${gamesWon(cards)}` === `${total.won}`;
    return isSame && total.points >= least && total.points <= most ? total : null;
  }

  pointsOf(seat) {
    const { points = 0, cards = [] } = this.totalOf(seat) ?? {};
    const others = this.playedBy(seat).filter((beetle) => !cards.includes(beetle));
    return points + sum(others.map((beetle) => beetle.points ?? 0));
  }

  /** Whether anything that they scored has been handed in. */
  hasPlayed(seat) {
    const total = this.totalOf(seat);
    const isIn = ({ points, skipped }) => points !== null && !skipped;
    return (!!total && !total.skipped) || this.playedBy(seat).some(isIn);
  }

  #cardsOf(seat) {
    return this.playedBy(seat).filter(({ paper }) => paper);
  }

  #appoint(device, { type, code, scorer, seat }) {
    const dismiss = (isGone) => {
      this.helpers = this.helpers.map((each, at) => (isGone(each, at + 1) ? null : each));
    };
    if (type === 'claim' && code.startsWith('helper') && !this.helpers.includes(device))
      this.helpers.push(device);
    if (type === 'dismiss-scorer') dismiss((_, number) => number === (scorer ?? number));
    if (type === 'sole-host') dismiss(() => true);
    const removed = type === 'remove' && this.#model.people.get(seat).device;
    if (removed && removed !== device && this.#model.heldBy(removed, 'seated').length === 0)
      dismiss((each) => each === removed);
  }

  #endTheWait() {
    for (const { points, spare, game } of this.#model.beetles)
      if (points === null && !spare) this.deferred.add(game);
  }

  #see({ type, seat, game, points, skipped, tables, by }) {
    const model = this.#model;
    if (type === 'ended' && this.#atEnd) this.deferred.add(game);
    if (type === 'started' && tables) {
      for (const [table, seats] of tables.entries())
        for (const each of seats) model.beetleOf(each).table = table;
    }
    if (type === 'scored') model.beetleOf(seat, game).by = by;
    if (type !== 'totalled') return;
    const cards = this.#cardsOf(seat);
    const total = points === null ? null : { points, skipped, by, cards, won: gamesWon(cards) };
    for (const card of cards) card.total = total;
  }
}

export function theHelpersAreThoseWhoWereGivenALink(world, model) {
  expect(world.devices.map(({ name }) => world.youOf(name).scorer ?? 0)).toEqual(
    world.devices.map(({ name }) => model.scores.helpers.indexOf(name) + 1),
  );
}

/** After a hand-back the room may ask for a total again, where it cannot tell whose card it was. */
export function nobodyIsRankedUntilTheCardsAreAddedUp({ state }, model) {
  if (state.kind !== 'drive') return;
  const { scores } = model;
  const givers = model.seats('seated', 'left').filter((seat) => scores.untypedBy(seat).length > 0);
  const asked = missingTotals(state).sort((a, b) => a - b);
  const isDoubted = (seat) => scores.merged.has(seat) && asked.includes(seat);
  expect(asked).toEqual(givers.filter((seat) => !scores.totalOf(seat) || isDoubted(seat)));
  const standings = standingsOf(state);
  if (asked.length > 0) expect(standings).toEqual([]);
  expect(standings.map(({ total }) => total)).toEqual(
    standings.map(({ seat }) => scores.pointsOf(seat)),
  );
}

/** The tables at which a device has had a beetle in the latest game. */
function tablesOf(device, model) {
  const held = model.heldBy(device, 'seated', 'left');
  const own = model.beetles.filter(
    ({ game, owner }) => game === model.game && held.includes(owner),
  );
  return own.map(({ table }) => table);
}

export function aPhoneCanTypeWhatItsTableOwes(world, model) {
  if (world.state.kind !== 'drive' || model.playing || world.state.scoresClosed) return;
  const isPlain = (seat) => !model.scores.merged.has(seat);
  for (const [game, seat] of model.owed().filter(([game]) => game === model.game)) {
    const devices = model
      .seats('seated', 'left')
      .filter((mate) => model.beetleOf(mate)?.table === model.beetleOf(seat).table)
      .filter((mate) => isPlain(mate) && isPlain(seat))
      .flatMap((mate) => model.people.get(mate).device ?? []);
    const score = { type: 'score', game, seat, points: 0 };
    expect(devices.filter((device) => !world.ask(device, score).ok)).toEqual([]);
  }
}

/** Chance seldom has a phone try the very card that the desk has typed, so every phone tries each. */
export function noPhoneCanTypeOverTheDeskOrAnotherTable(world, model) {
  if (world.state.kind !== 'drive' || model.playing) return;
  const { game } = model;
  const phones = world.devices
    .map(({ name }) => name)
    .filter((name) => !world.youOf(name).host && !model.scores.helpers.includes(name));
  const cards = model.beetles.filter((each) => each.game === game && each.paper && !each.spare);
  for (const { owner: seat, table, points, by } of cards) {
    if (model.scores.merged.has(seat)) continue;
    const isDesks = points !== null && !by;
    const barred = phones.filter((phone) => isDesks || !tablesOf(phone, model).includes(table));
    const score = { type: 'score', game, seat, points: 0 };
    expect(barred.filter((phone) => world.ask(phone, score).ok)).toEqual([]);
  }
}

const isFromAPhone = ({ actor, command, before }, model) =>
  command.type === 'score' &&
  !before.vault.hosts.includes(actor) &&
  !model.scores.helpers.includes(actor);

export function aPhoneScoresOnlyItsOwnTableAndOverwritesNobody(step, model) {
  if (!isFromAPhone(step, model)) return false;
  const { seat, game, total } = step.command;
  expect([game, model.playing]).toEqual([model.game, false]);
  const own = model.beetles.filter(({ owner, game: of }) => owner === seat && of === game);
  const shared = tablesOf(step.actor, model).filter((at) => own.some(({ table }) => table === at));
  expect(shared).not.toEqual([]);
  const isAsked = total && missingTotals(step.before.state).includes(seat);
  const entry = total ? !isAsked && model.scores.totalOf(seat) : model.beetleOf(seat);
  if (entry && entry.points !== null) {
    const typist = model.beetles.find(
      (each) => each.game === game && each.began === entry.by?.seat,
    );
    const seats = [typist?.owner, entry.by?.seat];
    expect(seats.map((each) => model.people.get(each)?.device)).toContain(step.actor);
  }
  return true;
}

export function aScoreSaysWhoTypedIt({ actor, command, events, before }, model) {
  if (command.type !== 'score') return false;
  const [{ by }, scorer] = [events[0], model.scores.helpers.indexOf(actor) + 1];
  const isHost = before.vault.hosts.includes(actor);
  if (isHost) expect(by).toBeUndefined();
  else if (scorer > 0) expect(by).toEqual({ scorer });
  else expect(model.heldBy(actor, 'seated', 'left')).toContain(by.seat);
  return !isHost && scorer > 0;
}
