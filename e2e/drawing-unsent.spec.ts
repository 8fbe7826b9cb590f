import { until } from '@beetle/client/testing';
import { drawBody } from './support/drawing.ts';
import { drawButton, fingerOn, inkOf, inkOnPad, openPad, ring } from './support/finger.ts';
import { expect, test } from './support/fixtures.ts';
import { interceptLink } from './support/link.ts';
import { button, rollButton } from './support/locators.ts';

const TOUCH = { hasTouch: true };

/** A game has begun, and Ann, in seat 2, has her pad open over a link that the test can meddle with. */
async function annAtHerPad(party, device) {
  const room = await party({ people: ['Bob'], headStart: true });
  const ann = await device(TOUCH);
  const link = await interceptLink(ann);
  await room.enter(ann, 'Ann');
  await room.order({ type: 'start' });
  return { room, ann, link, finger: await openPad(ann) };
}

test('a drawing made with the server dead outlasts a reload, and then a second death', async ({
  party,
  device,
  server,
}) => {
  const room = await party({ people: ['Bob'], headStart: true });
  const ann = await room.enter(await device(TOUCH), 'Ann');
  await room.order({ type: 'start' });
  const finger = await openPad(ann);
  await server.kill();
  await finger.stroke(ring(0.3));
  await expect(inkOnPad(ann)).toHaveCount(1);
  await ann.goto('about:blank');
  await server.restart();
  await room.enter(ann);
  await until(room.host, ({ state }) => state.gallery.revisions[2]);
  await server.restart();
  await expect(inkOf(await room.enter(await device()), 2)).toHaveCount(1);
});

test('what is drawn offline is stored though two more games have begun', async ({
  party,
  device,
}) => {
  const { room, ann, link, finger } = await annAtHerPad(party, device);
  link.mute = true;
  await finger.stroke(ring(0.3));
  await ann.goto('about:blank');
  for (const type of ['end', 'start', 'end', 'start']) await room.order({ type });
  await room.enter(ann);
  await until(room.host, ({ state }) => state.gallery.retouches[2]);
  await ann.goto(`${room.url}/replay/1`);
  await expect(inkOf(ann, 2).first()).toBeAttached();
});

test('a drawing that version 1.1.0 left unsent waits until drawing is on', async ({
  party,
  device,
}) => {
  const room = await party({ people: ['Bob'], headStart: true, drawing: false });
  const ann = await room.enter(await device(), 'Ann');
  await room.order({ type: 'start' });
  const { type: _, ...draft } = { ...drawBody(2), beetle: 2 };
  const entry = [`beetle:drafts:${room.code}`, JSON.stringify([draft])];
  await ann.evaluate(([key, value]) => localStorage.setItem(key, value), entry);
  await ann.reload();
  await expect(rollButton(ann)).toBeVisible();
  await room.order({ type: 'configure', drawing: true });
  await until(room.host, ({ state }) => state.gallery.revisions[2]);
  await expect(inkOf(ann, 2)).toHaveCount(1);
});

test('two tabs draw on one part with the server dead, and both strokes are stored', async ({
  party,
  device,
  server,
}) => {
  const room = await party({ people: ['Bob'], headStart: true });
  const first = await room.enter(await device(TOUCH), 'Ann');
  const second = await room.enter(await first.context().newPage());
  await room.order({ type: 'start' });
  for (const tab of [first, second]) await drawButton(tab).click();
  await server.kill();
  await (await fingerOn(first)).stroke(ring(0.3));
  await expect(inkOnPad(second)).toHaveCount(1);
  await (await fingerOn(second)).stroke(ring(0.1));
  await expect(inkOnPad(first)).toHaveCount(2);
  await second.close();
  await server.restart();
  await expect(inkOf(await room.enter(await device()), 2)).toHaveCount(2);
});

for (const reloads of [false, true]) {
  test(`a stroke made before the drawing has arrived adds to it${reloads ? ', after a reload' : ''}`, async ({
    party,
    device,
    server,
  }) => {
    const room = await party({ people: ['Ann', 'Bob'], headStart: true });
    await room.order({ type: 'start' });
    await room.order(drawBody(1));
    async function storedColours() {
      const answer = await fetch(`${server.base}api/rooms/${room.code}/drawings/1/1`);
      return (await answer.json()).parts[0].strokes.map(({ colour }) => colour);
    }
    const ann = await device(TOUCH);
    await ann.route('**/drawings/**', (route) => route.abort());
    await room.host.open(ann);
    const finger = await openPad(ann);
    await finger.stroke(ring(0.15));
    await expect(inkOnPad(ann)).toHaveCount(1);
    if (reloads) await ann.reload();
    await ann.unroute('**/drawings/**');
    await expect.poll(storedColours).toEqual([4, 0]);
    await expect(inkOnPad(ann)).toHaveCount(2);

    await (await fingerOn(ann)).stroke(ring(0.1));
    await button(ann, 'Undo').click();
    await button(ann, 'Undo').click();
    await expect.poll(storedColours).toEqual([4]);
  });
}

test('a drawing on its way outlasts a removal that the host undoes', async ({ party, device }) => {
  const { room, link, finger } = await annAtHerPad(party, device);
  link.beforeNextCommand(() => room.order({ type: 'remove', seat: 2 }));
  await finger.stroke(ring(0.3));
  await expect.poll(() => link.received.join()).toContain('not-in-game');
  await room.order({ type: 'restore', seat: 2 });
  await expect.poll(() => room.host.view.state.gallery.revisions[2]).toBe(1);
});

test('a drawing whose seat has moved is listed as not saved until it is sent or discarded', async ({
  party,
  device,
}) => {
  const { room, ann, link, finger } = await annAtHerPad(party, device);
  const code = 'a-code-that-hands-over-the-seat';
  await room.order({ type: 'offer', code, seat: 2 });
  link.beforeNextCommand(() => room.order({ type: 'claim', code }));
  await finger.stroke(ring(0.3));
  const listed = ann.getByRole('dialog', { name: 'Not saved' });
  await expect(listed).toContainText('Game 1: a drawing by Ann');

  await ann.reload();
  await button(ann, 'Try again').click();
  await expect.poll(() => link.received.join().match(/not-your-seat/g)).toHaveLength(2);
  await expect(listed).toContainText('Game 1: a drawing by Ann');
  await button(ann, 'Discard').click();
  await expect(listed).toBeHidden();
  await expect(inkOf(ann, 2)).toHaveCount(0);
  expect(await ann.evaluate(() => Object.keys(localStorage).join())).not.toContain('drawn:');
});
