import { type Launch, programIn, startDriver } from './driver.ts';

/** Leads to 127.0.0.1, but is insecure, like a laptop's address on a LAN. */
const HOST = 'beetle.test';

/** Firefox counts it as an error when a reload cuts a WebSocket off. */
const BROKEN_LINK = /connection to .*ws:\/\//;

export const firefox = {
  host: HOST,
  async start(launch: Launch) {
    const driver = await startDriver(launch, {
      program: programIn('BEETLE_GECKODRIVER'),
      flags: ['--websocket-port=0'],
      // Without it, Firefox ignores the driver's order to fetch no settings from Mozilla.
      env: { MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
      capabilities: {
        webSocketUrl: true,
        'moz:firefoxOptions': {
          binary: programIn('BEETLE_FIREFOX'),
          args: ['-headless'],
          prefs: {
            'network.dns.localDomains': HOST,
            'network.proxy.type': 0,
            // Animations are costly to draw without a graphics card.
            'ui.prefersReducedMotion': 1,
            // Each spare process costs time to start.
            'dom.ipc.processPrelaunch.enabled': false,
          },
        },
      },
    });
    // Unlike a watcher in the page, this hears of errors in workers, and while a page loads.
    await driver.script().addJavaScriptErrorHandler(({ text }) => {
      if (!BROKEN_LINK.test(text)) launch.report(text);
    });
    return driver;
  },
};
