import type { ServerOptions } from '@beetle/server';

/** A guest's own address is believed only from loopback, so that is where a tunnel must come in. */
export function whyNoTunnel({ publicUrl, host, trustProxy }: ServerOptions): string | null {
  if (publicUrl || trustProxy > 0) {
    return '--share finds its own address, so leave out --public-url and --trust-proxy.';
  }
  if (host && !/^(localhost|127(\.\d+){3}|::1?|0\.0\.0\.0)$/.test(host)) {
    return '--share needs the server on loopback. Leave out --host, or give 127.0.0.1.';
  }
  return null;
}
