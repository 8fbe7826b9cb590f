import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import type { Network, Site } from '@beetle/protocol';

type Card = Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal' | 'mac'>;
type NamedCard = Card & { readonly name: string };
type Interfaces = NodeJS.Dict<readonly Card[]>;

/** Where a server can be reached. Each is a base, ending in a slash. */
export interface Addresses {
  readonly local: string;
  /** For other devices on the same network, the likeliest first. */
  readonly lan: readonly string[];
  /** The same by name, where the server is on every interface. */
  readonly networks?: readonly Network[];
}

const EVERYWHERE = new Set(['0.0.0.0', '::']);
const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[?::1?\]?|0\.0\.0\.0)$/i;
const HTTP_PORT = 80;
/** Such as `Forwarded`, `X-Forwarded-Proto` and `X-Real-IP`, and the marks of well-known tunnels. */
const PROXY_HEADER = /forwarded|-ip$|^(via|cdn-loop)$|^(cf|ngrok|tailscale|x-envoy|x-original)-/;

/** Containers, virtual machines and VPNs: a guest's phone is on none of them. */
const VIRTUAL = [
  /docker|podman|^br-|^bridge\d|^veth|^vir|^lx[cd]|^cni|vmnet|vnic|vbox|virtual|vmware|wsl/i,
  /vpn|^u?tun|^tap|^wg|^ppp|^ipsec|^zt|zerotier|tailscale|nordlynx|hamachi|bluetooth/i,
];
/** A tunnel can be given any name, but has no hardware address. */
const NO_HARDWARE = '00:00:00:00:00:00';

/** As Windows, Linux and a Mac laptop name the wifi. */
const WIFI = /wi-?fi|wireless|^wl|^en0$/i;

/** Home routers first, then the ranges that schools and offices use. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];
const SELF_ASSIGNED = /^169\.254\./;

/** Whether a host name or an address leads back to whichever device uses it. */
export const isLoopback = (hostname: string): boolean =>
  LOOPBACK.test(hostname.replace(/^::ffff:/, ''));

/** `host` is the address that the server listens on; undefined means all of them. */
export function addressesOf(host: string | undefined, port: number, nics: Interfaces): Addresses {
  const urlOf = (name: string) => `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
  if (host === undefined || EVERYWHERE.has(host)) {
    const networks = lanCards(nics).map(({ name, address }) => ({ name, url: urlOf(address) }));
    return { local: urlOf('localhost'), lan: networks.map(({ url }) => url), networks };
  }
  return { local: urlOf(host), lan: isLoopback(host) ? [] : [urlOf(host)] };
}

function lanCards(nics: Interfaces): NamedCard[] {
  return Object.entries(nics)
    .flatMap(([name, infos = []]) => infos.map((info) => ({ ...info, name })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .sort((a, b) => rankOf(a) - rankOf(b));
}

/** The wifi, then other real networks, then the rest; within each, by range. Lower is likelier. */
function rankOf({ name, address, mac }: NamedCard): number {
  const range = PRIVATE_RANGES.findIndex((pattern) => pattern.test(address));
  const virtual = mac === NO_HARDWARE || VIRTUAL.some((pattern) => pattern.test(name));
  const kind = virtual || SELF_ASSIGNED.test(address) ? 20 : WIFI.test(name) ? 0 : 10;
  return kind + (range === -1 ? PRIVATE_RANGES.length : range);
}

/** Whether a Host header names this computer and that port. Another port means a proxy or tunnel. */
function namesOwnPort(hostHeader: string, ownPort: number | undefined): boolean {
  if (!URL.canParse(`http://${hostHeader}`)) return false;
  const { hostname, port } = new URL(`http://${hostHeader}`);
  return isLoopback(hostname) && Number(port || HTTP_PORT) === ownPort;
}

/**
 * Whether a request was made on this computer, and passed no proxy. Coming from loopback is not enough: so
 * do tunnels, and so does a page of another site whose name has been pointed at 127.0.0.1.
 */
export const isFromThisComputer = ({ headers, socket, httpVersion }: IncomingMessage): boolean =>
  isLoopback(socket.remoteAddress ?? '') &&
  namesOwnPort(headers.host ?? '', socket.localPort) &&
  !Object.keys(headers).some((name) => PROXY_HEADER.test(name)) &&
  // A bare `proxy_pass` of nginx adds no header and asks for our own address, but in HTTP/1.0.
  httpVersion !== '1.0';

/** The base to put in a link for guests, for a page opened at `hostHeader`; null if its own will do. */
export function shareUrlFor(hostHeader: string, { local, lan }: Addresses): string | null {
  // Only the page knows the reach and prefix of a proxy or tunnel.
  const port = Number(new URL(local).port || HTTP_PORT);
  return namesOwnPort(hostHeader, port) ? (lan[0] ?? null) : null;
}

/** The answer to `GET api/site`. Only someone at this computer learns what networks it is on. */
export function siteFor(
  request: IncomingMessage,
  addresses: Addresses,
  publicUrl: string | undefined,
): Site {
  if (publicUrl) return { shareUrl: publicUrl };
  const shareUrl = shareUrlFor(request.headers.host ?? '', addresses);
  const { networks } = addresses;
  return shareUrl && isFromThisComputer(request) && networks
    ? { shareUrl, networks }
    : { shareUrl };
}
