import { isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

type Interfaces = NodeJS.Dict<
  readonly Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]
>;

/** Where a server can be reached. Each is a base, ending in a slash. */
export interface Addresses {
  readonly local: string;
  /** For other devices on the same network, the likeliest first. */
  readonly lan: readonly string[];
}

const EVERYWHERE = new Set(['0.0.0.0', '::']);
const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[?::1?\]?|0\.0\.0\.0)$/i;

/** Containers, virtual machines and VPNs: a guest's phone is on none of them. */
const VIRTUAL =
  /docker|^br-|^veth|^vir|vmnet|vbox|virtual|vmware|wsl|^u?tun|^tap|^wg|tailscale|^zt/i;

/** Home routers first, then the ranges that schools and offices use. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];
const SELF_ASSIGNED = /^169\.254\./;

/** Whether a host name leads back to whichever device uses it. */
const isLoopback = (hostname: string): boolean => LOOPBACK.test(hostname);

/** `host` is the address that the server listens on; undefined means all of them. */
export function addressesOf(host: string | undefined, port: number, nics: Interfaces): Addresses {
  const urlOf = (name: string) => `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
  if (host === undefined || EVERYWHERE.has(host)) {
    return { local: urlOf('localhost'), lan: lanAddresses(nics).map(urlOf) };
  }
  return { local: urlOf(host), lan: isLoopback(host) ? [] : [urlOf(host)] };
}

function lanAddresses(nics: Interfaces): string[] {
  return Object.entries(nics)
    .flatMap(([name, infos = []]) => infos.map((info) => ({ ...info, name })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .sort((a, b) => rankOf(a.name, a.address) - rankOf(b.name, b.address))
    .map(({ address }) => address);
}

function rankOf(name: string, address: string): number {
  const range = PRIVATE_RANGES.findIndex((pattern) => pattern.test(address));
  const unlikely = VIRTUAL.test(name) || SELF_ASSIGNED.test(address);
  return (range === -1 ? PRIVATE_RANGES.length : range) + (unlikely ? 10 : 0);
}

/** The base to put in a link for guests, for a page opened at `hostHeader`; null if its own will do. */
export function shareUrlFor(hostHeader: string, { local, lan }: Addresses): string | null {
  if (!URL.canParse(`http://${hostHeader}`)) return null;
  const { hostname, port } = new URL(`http://${hostHeader}`);
  // Another port means a proxy or tunnel, whose reach and prefix only the page knows.
  return isLoopback(hostname) && port === new URL(local).port ? (lan[0] ?? null) : null;
}
