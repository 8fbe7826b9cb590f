import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startDisplay } from './display.ts';
import { type Launch, programIn, startDriver } from './driver.ts';

const NSS_WRAPPER = process.env.BEETLE_NSS_WRAPPER;
const HOST = NSS_WRAPPER ? 'beetle.test' : '127.0.0.1';

/** There is no graphics card, and no desktop. */
const BARE_MACHINE = {
  LIBGL_ALWAYS_SOFTWARE: '1',
  WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  NO_AT_BRIDGE: '1',
};

/** WebKit cannot be told where a name leads, so it is given a hosts file of its own. */
function ownHosts(folder: string) {
  if (!NSS_WRAPPER) return {};
  const hosts = join(folder, 'hosts');
  writeFileSync(hosts, `127.0.0.1 ${HOST}\n`);
  return { LD_PRELOAD: NSS_WRAPPER, NSS_WRAPPER_HOSTS: hosts };
}

export const webkit = {
  host: HOST,
  isInsecure: !!NSS_WRAPPER,
  async start(launch: Launch) {
    // Screenshots hang where two browsers share a display.
    const display = await startDisplay(launch);
    return startDriver(launch, {
      program: programIn('BEETLE_WEBKIT_DRIVER'),
      env: { DISPLAY: display, ...BARE_MACHINE, ...ownHosts(launch.folder) },
      capabilities: {},
    });
  },
};
