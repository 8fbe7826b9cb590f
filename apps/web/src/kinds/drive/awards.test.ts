import { HOST, TestDrive } from '@beetle/engine/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { slideAfter, slideBefore, slideOf } from './awards.ts';

const nameOf = (slide) => slide.title ?? slide.award;
const USUAL = ['booby', 'winners', 'third', 'second', 'first', 'all'];

/** Four on paper, with no ties. */
function ceremony() {
  const room = new TestDrive({ games: 1 });
  const order = (type, fields) => room.must(HOST, { type, ...fields });
  order('add-paper', { names: ['Ann', 'Bo', 'Cy', 'Di'] });
  order('start', {});
  order('call', { game: 1, seat: 1 });
  for (const seat of [2, 3, 4]) order('score', { game: 1, seat, points: seat });
  const step = (towards) => order('show-award', towards(room.state)) && nameOf(slideOf(room.state));
  return { room, step, give: (title, seats) => order('give-award', { title, seats }) };
}

test('the organiser’s awards come before the places, forwards and back', () => {
  const { step, give } = ceremony();
  give('Hat', [2]);
  give('Scarf', [3]);
  const slides = ['booby', 'winners', 'Hat', 'Scarf', 'third', 'second', 'first', 'all'];
  expect(slides.map(() => step(slideAfter))).toEqual(slides);
  expect(slides.map(() => step(slideBefore))).toEqual(['none', ...slides.slice(0, -1)].reverse());
  expect(slides.map(() => step(slideAfter))).toEqual(slides);
});

test('whenever awards are added or taken back, each that stays is shown once', () => {
  const changes = fc.array(fc.option(fc.nat(5), { freq: 2 }), { maxLength: 30 });
  fc.assert(
    fc.property(changes, (moves) => {
      const { room, step, give } = ceremony();
      const [shown, gone] = [[], new Set()];
      for (const move of moves) {
        if (room.state.award === 'first') break;
        const [title, before] = [`Award ${move}`, nameOf(slideOf(room.state))];
        if (move === null) shown.push(step(slideAfter));
        if (move === null || gone.has(title)) continue;
        if (room.state.ownAwards.some((each) => each.title === title)) gone.add(title);
        give(title, gone.has(title) ? [] : [1]);
        expect(nameOf(slideOf(room.state))).toBe(before === title ? 'none' : before);
      }
      while (slideAfter(room.state)) shown.push(step(slideAfter));
      const own = shown.filter((name) => !USUAL.includes(name) && !gone.has(name));
      expect(own).toEqual(room.state.ownAwards.map(({ title }) => title));
      expect(shown.filter((name) => USUAL.includes(name))).toEqual(USUAL);
      expect(shown.slice(-2)).toEqual(['first', 'all']);
    }),
  );
});
