import { startDisplay } from './display.ts';
import { type Launch, programIn, startDriver } from './driver.ts';

/**
 * 127.0.0.1 in a form that browsers count as insecure. A name would need `libnss-wrapper`, which
 * crashes when WebKit looks it up on two threads at once.
 */
const HOST = '[::ffff:7f00:1]';

/** There is no graphics card, and no desktop. */
const BARE_MACHINE = {
  LIBGL_ALWAYS_SOFTWARE: '1',
  WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  NO_AT_BRIDGE: '1',
};

export const webkit = {
  host: HOST,
  async start(launch: Launch) {
    // Screenshots hang where two browsers share a display.
    const display = await startDisplay(launch);
    return startDriver(launch, {
      program: programIn('BEETLE_WEBKIT_DRIVER'),
      env: { DISPLAY: display, ...BARE_MACHINE },
      capabilities: {},
    });
  },
};
