// Who has what in a room, as someone with a pencil would keep it. It uses nothing of the engine: it is
// told which commands were accepted and how the dice fell, and works out the rest for itself.

import { DiceModel } from './dice.ts';
import { ScoreBook } from './scores.ts';
import { TeamBook } from './teams.ts';

const UNPLACED = Number.POSITIVE_INFINITY;
const WHOLE = { classic: 14, quick: 11, snowman: 11 };

export class Model {
  /** By seat: `{device, status}`, where the status is `seated`, `left` or `removed`. */
  people = new Map();
  /** One for each beetle ever begun. A spare one lost to its owner's other beetle in a hand-back. */
  beetles = [];
  /** Each removal that has not been undone, oldest first. */
  removals = [];
  groups = [];
  teams = new TeamBook();
  scores = new ScoreBook(this);
  /** By game, the card that a corrected call wrote over. */
  displaced = {};
  /** The devices that opened the room or were given the role, and not those that took over. */
  hosts = new Set(['device 0']);
  /** Devices whose last seat was removed. */
  barred = new Set();
  /** By game, the beetle that each seat voted for. */
  votes = {};
  /** Who has been put at a table by hand since the last game. */
  placed = new Set();
  /** The awards that have been shown since a game last began or ended. */
  shown = new Set();
  /** The organiser's awards, oldest first: `{title, picks}`, with a `{seat}` for each winner. */
  awards = [];
  game = 0;
  playing = false;
  dice = new DiceModel(this);

  constructor(chairs) {
    this.chairs = chairs;
  }

  /** The seats with one of these statuses. */
  seats(...statuses) {
    return [...this.people].filter(([, { status }]) => statuses.includes(status)).map(([id]) => id);
  }

  heldBy(device, ...statuses) {
    return this.seats(...statuses).filter((seat) => this.people.get(seat).device === device);
  }

  beetleOf(seat, game = this.game) {
    return this.beetles.find((each) => each.owner === seat && each.game === game && !each.spare);
  }

  winsOf(seat) {
    return this.beetles.filter(({ owner, place }) => owner === seat && place === 1).length;
  }

  /** The cards that are yet to be typed, as `[game, seat]`. */
  owed() {
    const people = this.seats('seated', 'left');
    return this.beetles
      .filter(({ points, spare, owner }) => points === null && !spare && people.includes(owner))
      .filter(({ game }) => !this.scores.deferred.has(game))
      .map(({ game, owner }) => [game, owner]);
  }

  /** The votes that count, by the seat that each beetle began in. */
  praise() {
    const praise = {};
    for (const [game, votes] of Object.entries(this.votes)) {
      for (const [voter, { hidden, began }] of votes) {
        const isOut = +game === this.game && this.people.get(voter).status === 'removed';
        if (!hidden && !isOut) praise[began] = (praise[began] ?? 0) + 1;
      }
    }
    return praise;
  }

  /** A hand-back must wait for whatever has been done since to the seat that it went into. */
  mayRestore(seat) {
    const index = this.removals.findIndex((removal) => removal.seat === seat);
    const into = this.removals[index]?.into;
    const later = this.removals.slice(index + 1);
    return index >= 0 && !(into && later.some((each) => each.seat === into || each.into === into));
  }

  /** `offers` gives the seat that each claim code is for, or null for the host role. */
  accept(device, command, events, offers) {
    const { seat } = command;
    this.teams.accept(command, events, this);
    if (command.type === 'split-team') this.#split(command.groups);
    this.dice.accept(device, command);
    if (command.type === 'leave') this.people.get(seat).status = 'left';
    if (command.type === 'return') this.people.get(seat).status = 'seated';
    if (command.type === 'remove') this.#remove(seat, device);
    if (command.type === 'hand-back') this.#handBack(seat, command.to);
    if (command.type === 'restore') this.#restore(seat);
    if (command.type === 'keep-together') this.#keepTogether(command.seats, command.on);
    if (command.type === 'pass-host') this.hosts = new Set([this.people.get(seat).device]);
    if (command.type === 'sole-host') this.hosts = new Set([device]);
    if (command.type === 'claim' && offers.get(command.code) === null) this.hosts.add(device);
    if (command.type === 'move') this.placed.add(seat);
    if (command.type === 'reorder') this.placed = new Set(command.order);
    if (command.type === 'show-award' && command.award !== 'none') this.shown.add(command.award);
    if (command.type === 'give-award') this.#giveAward(command);
    if (command.type === 'vote') {
      this.votes[this.game].set(seat, this.beetleOf(command.for));
    }
    if (command.type === 'hide-drawing') this.#hide(command);
    if (command.type === 'take-name') this.#give(seat, device);
    if (command.release && command.paper) this.people.get(seat).device = null;
    if (command.type === 'claim' && offers.get(command.code)) {
      this.#give(offers.get(command.code), device);
    }
    for (const event of events) this.#see(event, device);
    this.scores.accept(device, command, events);
  }

  #see(event, device) {
    const { type, seat } = event;
    if (type === 'joined') {
      this.people.set(seat, {
        device: event.computer || event.paper ? null : device,
        status: 'seated',
      });
    }
    if (type === 'started') {
      for (const voter of this.seats('removed')) this.votes[this.game]?.delete(voter);
      const [game, points] = [++this.game, Object.keys(event.parts).length];
      const rows = [1, 2, 3, 4, 5, 6].map((face) => event.house?.[face]);
      const full = WHOLE[event.rules] ?? rows.reduce((sum, { count }) => sum + count, 0);
      for (const owner of event.order) {
        const paper = event.paper?.includes(owner);
        this.beetles.push({ owner, began: owner, game, points, full, paper, place: UNPLACED });
      }
      this.playing = true;
      this.votes[game] = new Map();
      this.placed.clear();
      this.shown.clear();
    }
    if (type === 'rolled' && event.part) this.beetleOf(seat).points++;
    if (type === 'won' || type === 'placed') this.beetleOf(seat).place = event.place ?? 1;
    if (type === 'scored') {
      Object.assign(this.beetleOf(seat, event.game), {
        points: event.points,
        skipped: event.skipped,
      });
    }
    if (type === 'call-corrected') this.#correctCall(event);
    if (type === 'ended') this.#end();
  }

  winnersOf({ picks }) {
    const present = this.seats('seated', 'left');
    return new Set(picks.map(({ seat }) => seat).filter((seat) => present.includes(seat)));
  }

  /** Someone who is removed loses an award for good only if its winners are changed meanwhile. */
  #giveAward({ title, seats, was = title }) {
    const award = this.awards.find((each) => each.title === was) ?? { picks: [] };
    const had = this.winnersOf(award);
    const added = seats.filter((seat) => !had.has(seat));
    if (added.length > 0 || new Set(seats).size !== had.size) {
      const kept = award.picks.filter(({ seat }) => seats.includes(seat));
      award.picks = [...kept, ...added.map((seat) => ({ seat }))];
    }
    award.title = title;
    if (!this.awards.includes(award)) this.awards.push(award);
    if (seats.length === 0) this.awards = this.awards.filter((each) => each !== award);
  }

  /** A card is owed, unless its player has won. */
  #end() {
    this.playing = false;
    this.shown.clear();
    for (const beetle of this.beetles.filter(({ game, paper }) => paper && game === this.game)) {
      beetle.points = beetle.place === 1 ? beetle.full : null;
    }
  }

  #correctCall({ game, seat }) {
    const former = this.beetles.find((each) => each.game === game && each.place === 1);
    if (former) former.place = UNPLACED;
    const card = former && this.beetleOf(former.owner, game);
    if (card && card.points === card.full) card.points = this.displaced[game] ?? null;
    const winner = seat && this.beetleOf(seat, game);
    this.displaced[game] = winner?.skipped ? null : winner?.points;
    if (winner) Object.assign(winner, { place: 1, points: winner.full, skipped: false });
  }

  /** In an earlier game, a beetle goes by the seat that it began in. */
  #hide({ seat, game, hidden }) {
    const own =
      game === this.game && this.people.get(seat).status !== 'removed' && this.beetleOf(seat);
    const beetle = own || this.beetles.find((each) => each.game === game && each.began === seat);
    if (beetle) beetle.hidden = hidden;
  }

  #give(seat, device) {
    this.people.get(seat).device = device;
    this.barred.delete(device);
  }

  #remove(seat, by) {
    const person = this.people.get(seat);
    this.removals.push({ seat, status: person.status });
    person.status = 'removed';
    const isUnseated = this.heldBy(person.device, 'seated').length === 0;
    if (isUnseated && person.device !== by) this.hosts.delete(person.device);
    const nothingLeft = this.heldBy(person.device, 'seated', 'left').length === 0;
    if (nothingLeft && person.device !== by) this.barred.add(person.device);
  }

  #handBack(into, seat) {
    const [old, fresh] = [this.people.get(into), this.people.get(seat)];
    const moved = this.beetles.filter(({ owner }) => owner === seat);
    const spared = moved
      .filter(({ spare }) => !spare)
      .flatMap((beetle) => this.#loserOf(this.beetleOf(into, beetle.game), beetle) ?? []);
    const mates = this.#groupOf(seat).filter((id) => this.people.get(id).status !== 'removed');
    const joins = mates.length > 1 && !mates.includes(into);
    const groups = joins ? [this.#groupOf(seat), this.#groupOf(into)] : [];
    const begun = this.beetles.length;
    const picks = this.awards.flatMap((award) => award.picks).filter((each) => each.seat === seat);
    for (const each of picks) each.seat = into;
    this.removals.push({ seat, into, was: { ...old }, moved, spared, begun, groups, picks });
    if (this.placed.delete(seat) !== this.placed.has(into)) this.placed.delete(into);
    for (const beetle of moved) beetle.owner = into;
    for (const beetle of spared) beetle.spare = true;
    if (joins) this.#keepTogether([seat, into], true);
    Object.assign(old, fresh);
    fresh.status = 'removed';
  }

  /** A game that has ended scores the newer seat's beetle unless the older won, and one under way keeps the better. */
  #loserOf(old, fresh) {
    if (old?.place === 1) return fresh;
    if (!old || !this.playing || old.game !== this.game) return old;
    const better = old.place === fresh.place ? fresh.points > old.points : fresh.place < old.place;
    return better ? old : fresh;
  }

  #restore(seat) {
    const [removal] = this.removals.splice(
      this.removals.findIndex((each) => each.seat === seat),
      1,
    );
    const orLeft = (status) => (this.seats('seated').length < this.chairs ? status : 'left');
    const person = this.people.get(seat);
    if (!removal.into) {
      person.status = orLeft(removal.status);
      return this.#give(seat, person.device);
    }
    const { into, was, moved, spared, begun, groups } = removal;
    for (const each of removal.picks) each.seat = seat;
    const since = this.beetles.slice(begun).filter(({ owner }) => owner === into);
    for (const beetle of [...moved, ...since]) beetle.owner = seat;
    for (const beetle of spared) beetle.spare = false;
    this.#keepTogether(groups.flat(), false);
    this.groups.push(...groups);
    const status = orLeft(was.status);
    Object.assign(person, this.people.get(into));
    this.people.get(into).status = status;
    this.#give(into, was.device);
  }

  /** Those who were kept together stay so within each group, and any who are in none go with the first. */
  #split(groups) {
    this.groups = this.groups.flatMap((kept) => {
      const sideOf = (seat) => groups.find((group) => group.includes(seat));
      const sides = [...new Set(kept.map(sideOf))].filter(Boolean);
      if (sides.length < 2) return [kept];
      return sides.map((side) => kept.filter((seat) => (sideOf(seat) ?? sides[0]) === side));
    });
  }

  #groupOf(seat) {
    return this.groups.find((group) => group.includes(seat)) ?? [seat];
  }

  #keepTogether(seats, on) {
    const touched = this.groups.filter((group) => group.some((seat) => seats.includes(seat)));
    this.groups = on
      ? [
          ...this.groups.filter((group) => !touched.includes(group)),
          [...new Set([...touched.flat(), ...seats])],
        ]
      : this.groups.map((group) => group.filter((seat) => !seats.includes(seat)));
  }
}
