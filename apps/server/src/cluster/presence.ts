import type { NodePresence, SharePresence } from '@beetle/runtime';
import { nanoid } from 'nanoid';
import type { RedisClient } from '../store/redis/client.ts';

const GATHER_MS = 100;
const RENEW_MS = 2000;
/** A node that has died stops counting after this long. */
const LEASE_MS = 5000;

/** What a node publishes. `hello` asks the others to answer without waiting to renew. */
interface Notice {
  readonly node: string;
  /** Null says goodbye. */
  readonly presence: NodePresence | null;
  readonly hello: boolean;
}

/** Presence over Redis's channels. Nothing is stored: each node keeps a lease on the others' word. */
export const redisPresence =
  (client: RedisClient): SharePresence =>
  (room, own, onOthers) => {
    const self = nanoid();
    const channel = client.nameOf('here', room);
    const leases = new Map<string, { presence: NodePresence; text: string; until: number }>();
    const report = () => onOthers([...leases.values()].map(({ presence }) => presence));
    const renewal = setInterval(renew, RENEW_MS);
    const unsubscribe = client.subscribe(channel, {
      message: hear,
      listening: () => announce(own(), true),
    });
    let gathering: NodeJS.Timeout | undefined;

    function announce(presence: NodePresence | null, hello = false): void {
      client.publish(channel, JSON.stringify({ node: self, presence, hello } satisfies Notice));
    }

    function hear(text: string): void {
      const notice = readNotice(text);
      if (!notice || notice.node === self) return;
      const { node, presence, hello } = notice;
      const news = leases.get(node)?.text !== text;
      if (presence) leases.set(node, { presence, text, until: performance.now() + LEASE_MS });
      else leases.delete(node);
      if (hello) announce(own());
      if (news) report();
    }

    function renew(): void {
      announce(own());
      const lapsed = [...leases].filter(([, { until }]) => until <= performance.now());
      for (const [node] of lapsed) leases.delete(node);
      if (lapsed.length > 0) report();
    }

    return {
      changed() {
        gathering ??= setTimeout(() => {
          gathering = undefined;
          announce(own());
        }, GATHER_MS);
      },
      leave() {
        clearInterval(renewal);
        clearTimeout(gathering);
        unsubscribe();
        announce(null);
      },
    };
  };

/** Null for anything else that someone publishes on the channel. */
function readNotice(text: string): Notice | null {
  try {
    const { node, presence, hello } = JSON.parse(text);
    const whole =
      presence === null || (Array.isArray(presence.holders) && Number.isInteger(presence.watching));
    return whole ? { node, presence, hello } : null;
  } catch {
    return null;
  }
}
