import { nanoid } from 'nanoid';
import { mendedOnReconnect, type RedisLink } from '../store/redis/link.ts';
import type { Census, Membership, Neighbours } from './census.ts';

const GATHER_MS = 100;
const RENEW_MS = 2000;
/** A node that has died stops counting after this long. */
const LEASE_MS = 5000;

/** A null census says goodbye. `hello` asks the others to answer without waiting to renew. */
interface Notice {
  readonly node: string;
  readonly census: Census | null;
  readonly hello: boolean;
}

/** Presence over Redis's channels. Nothing is stored: each node keeps a lease on the others' word. */
export const redisNeighbours = (link: RedisLink): Neighbours => ({
  join: (room, own, onOthers) =>
    new RedisMembership(link, link.nameOf('here', room), own, onOthers),
});

class RedisMembership implements Membership {
  readonly #node = nanoid();
  readonly #link: RedisLink;
  readonly #channel: string;
  readonly #own: () => Census;
  readonly #onOthers: (others: readonly Census[]) => void;
  readonly #leases = new Map<string, { census: Census; text: string; until: number }>();
  readonly #renewal = setInterval(() => this.#renew(), RENEW_MS);
  readonly #unsubscribe: () => void;
  #gathering: NodeJS.Timeout | undefined;

  constructor(
    link: RedisLink,
    channel: string,
    own: () => Census,
    onOthers: (others: readonly Census[]) => void,
  ) {
    this.#link = link;
    this.#channel = channel;
    this.#own = own;
    this.#onOthers = onOthers;
    this.#unsubscribe = link.subscribe(channel, {
      message: (text) => this.#hear(text),
      listening: () => this.#announce(own(), true),
    });
  }

  changed(): void {
    this.#gathering ??= setTimeout(() => {
      this.#gathering = undefined;
      this.#announce(this.#own());
    }, GATHER_MS);
  }

  leave(): void {
    clearInterval(this.#renewal);
    clearTimeout(this.#gathering);
    this.#unsubscribe();
    this.#announce(null);
  }

  #announce(census: Census | null, hello = false): void {
    const notice: Notice = { node: this.#node, census, hello };
    this.#link.commands.publish(this.#channel, JSON.stringify(notice)).catch(mendedOnReconnect);
  }

  #hear(text: string): void {
    const notice = readNotice(text);
    if (!notice || notice.node === this.#node) return;
    const { node, census, hello } = notice;
    const news = this.#leases.get(node)?.text !== text;
    if (census) this.#leases.set(node, { census, text, until: performance.now() + LEASE_MS });
    else this.#leases.delete(node);
    if (hello) this.#announce(this.#own());
    if (news) this.#report();
  }

  #renew(): void {
    this.#announce(this.#own());
    const lapsed = [...this.#leases].filter(([, { until }]) => until <= performance.now());
    for (const [node] of lapsed) this.#leases.delete(node);
    if (lapsed.length > 0) this.#report();
  }

  #report(): void {
    this.#onOthers([...this.#leases.values()].map(({ census }) => census));
  }
}

/** Null for anything else that someone publishes on the channel. */
function readNotice(text: string): Notice | null {
  try {
    const { node, census, hello } = JSON.parse(text);
    const whole =
      census === null || (Array.isArray(census.holders) && Number.isInteger(census.watching));
    return whole ? { node, census, hello } : null;
  } catch {
    return null;
  }
}
