// What each device is shown, and its check of the dice.
import { audit } from '@beetle/engine';
import { readTranscript, transcriptOf } from '@beetle/protocol';
import { expect } from 'vitest';
import { judgeOwnTables } from '../../apps/web/src/fairness/own-tables.ts';

export function everyPhoneHoldsItsViewOfTheWholeState({ state, devices }) {
  for (const { name, lens, seats, view } of devices.filter(({ lens }) => lens)) {
    const due = lens.state(state, seats);
    // Comparing in depth is slow, and keys that are only in another order are rare.
    if (JSON.stringify(view.state) !== JSON.stringify(due)) expect(view.state, name).toEqual(due);
  }
}

export function everyPhonePassesItsOwnTable({ state, devices }) {
  if (state.phase !== 'finished') return;
  for (const { name, view, evidenceLog } of devices.filter(({ lens }) => lens)) {
    const { status, fault } = judgeOwnTables(view.state, view.state.game, evidenceLog.evidence());
    expect({ status, fault }, name).toEqual({ status: 'passed' });
  }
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
