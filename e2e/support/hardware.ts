import type { Page } from '@playwright/test';

/** Records what reaches the speaker, the motor and the screen lock. The real calls still run. */
export function spyOnHardware() {
  const seen = { notes: 0, buzzes: 0, locks: [] };
  Object.assign(window, { seen });
  const after = (owner, method, note) => {
    const real = owner[method];
    owner[method] = function (...args) {
      const result = real.apply(this, args);
      note(this, result);
      return result;
    };
  };
  after(AudioScheduledSourceNode.prototype, 'start', ({ context }) => {
    if (context.state === 'running') seen.notes++;
  });
  after(Navigator.prototype, 'vibrate', () => seen.buzzes++);
  if (!navigator.wakeLock) return;
  after(WakeLock.prototype, 'request', async (_, lock) => seen.locks.push(await lock));
}

export const hardwareOf = (page: Page) =>
  page.evaluate(() => {
    const { notes, buzzes, locks } = window.seen;
    return { notes, buzzes, locks: locks.filter(({ released }) => !released).length };
  });
