import type { TunnelState } from '@beetle/protocol';
import type { Addresses, ServerOptions } from '@beetle/server';
import type { Failure } from '../failure.ts';
import { harmless, print } from '../terminal/output.ts';
import { qrLines } from './banner.ts';
import { Tunnel } from './tunnel.ts';
import { whyNoTunnel } from './tunnel-fit.ts';

const SHARING = [
  'Anyone with this link can reach the game until the server stops. The next will have a new one.',
  'The tunnel carries 200 requests at once: enough for a party, but not for a hall.',
];
const STOPPED =
  'The public link has stopped. The game goes on here, and a working link is on its way.';

interface Shared {
  readonly addresses: Addresses;
  setPublicUrl(url: string | undefined): void;
  expectTunnel(expected: boolean): void;
}

/** The tunnel's switch, for `--share` and the control page alike. Both ways, a second press changes nothing. */
export class Sharing {
  readonly #options: ServerOptions;
  #server: Shared | undefined;
  #tunnel: Tunnel | undefined;
  #state: TunnelState;

  constructor(options: ServerOptions) {
    this.#options = options;
    this.#state = { status: whyNoTunnel(options) ? 'unavailable' : 'off', url: null };
  }

  get state(): TunnelState {
    return this.#state;
  }

  attach(server: Shared): void {
    this.#server = server;
  }

  /** Resolves once cloudflared is running, or else to why it cannot be run. */
  async start(): Promise<Failure | null> {
    if (!this.#server || this.#tunnel || this.#state.status === 'unavailable') return null;
    const tunnel = this.#tunnelTo(this.#server.addresses.local);
    this.#tunnel = tunnel;
    this.#become('starting');
    try {
      await tunnel.open();
      return null;
    } catch (failure) {
      if (this.#tunnel === tunnel) this.#end('missing');
      return failure as Failure;
    }
  }

  stop(): void {
    if (this.#tunnel) this.#end('off');
  }

  #end(status: TunnelState['status']): void {
    this.#tunnel?.close();
    this.#tunnel = undefined;
    this.#become(status);
  }

  #become(status: TunnelState['status'], url: string | null = null): void {
    if (url !== this.#state.url) this.#server?.setPublicUrl(url ?? undefined);
    this.#server?.expectTunnel(this.#tunnel !== undefined);
    this.#state = { status, url };
  }

  #tunnelTo(local: string): Tunnel {
    // A server on every interface is on IPv4's loopback, which "localhost" may not mean.
    const own =
      this.#options.host === 'localhost' ? local : local.replace('localhost', '127.0.0.1');
    const retrying = (news: string) => (said: string) => {
      this.#become('retrying');
      print(['', news, harmless(said)]);
    };
    return new Tunnel(new URL(own).origin, {
      up: (url) => {
        this.#become('on', url);
        print(['', `  For everyone:      ${url}`, '', ...qrLines(url), '', ...SHARING]);
      },
      down: retrying(STOPPED),
      slow: retrying('There is no public link yet. Is this computer online?'),
    });
  }
}
