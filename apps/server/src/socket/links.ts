import type { Monitor } from '../monitor.ts';
import { innardsOf, type Link } from './innards.ts';

const SWEEP_MS = 1000;
/** Several times the largest snapshot, and minutes of the busiest room. */
const MAX_BACKLOG_BYTES = 1024 * 1024;
const MAX_BACKLOG_PACKETS = 10_000;
/** Far above what any device's seats may send, and a small share of a core. */
const MAX_PACKETS_PER_SWEEP = 2000;

/** Keeps any one connection from costing the others: by never reading, or by never pausing. */
export class LinkGuard {
  readonly #monitor: Monitor;
  readonly #rateLimit: boolean;
  /** How many packets each has sent since the last sweep. */
  readonly #links = new Map<Link, number>();
  readonly #timer = setInterval(() => this.#sweep(), SWEEP_MS).unref();

  constructor(monitor: Monitor, rateLimit: boolean) {
    this.#monitor = monitor;
    this.#rateLimit = rateLimit;
  }

  add(link: Link): void {
    this.#links.set(link, 0);
    link.on('close', () => this.#links.delete(link));
    if (this.#rateLimit) link.on('packet', () => this.#count(link));
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  /** A WebSocket is left unread until the next sweep, so nothing is lost. Polling has no such brake. */
  #count(link: Link): void {
    const packets = this.#links.get(link);
    if (packets === undefined) return;
    this.#links.set(link, packets + 1);
    if (packets !== MAX_PACKETS_PER_SWEEP) return;
    const { socket } = innardsOf(link).transport;
    if (socket) socket.pause();
    else this.#drop(link, 'flooding');
  }

  #sweep(): void {
    for (const [link, packets] of this.#links) {
      this.#links.set(link, 0);
      if (isStalled(link)) this.#drop(link, 'stalled');
      else if (packets > MAX_PACKETS_PER_SWEEP) innardsOf(link).transport.socket?.resume();
    }
  }

  /** An orderly close would wait for the very reader that has stopped. */
  #drop(link: Link, reason: 'stalled' | 'flooding'): void {
    const { socket } = innardsOf(link).transport;
    this.#monitor.dropped(reason);
    this.#links.delete(link);
    link.close(true);
    socket?.terminate();
  }
}

function isStalled(link: Link): boolean {
  const queue = innardsOf(link).writeBuffer;
  if (queue.length > MAX_BACKLOG_PACKETS) return true;
  const bytes = queue.reduce(
    (sum, { data }) => sum + (typeof data === 'string' ? data.length : 0),
    0,
  );
  return bytes > MAX_BACKLOG_BYTES;
}
