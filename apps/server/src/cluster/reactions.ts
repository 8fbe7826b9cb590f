import { parseReaction, type Reaction } from '@beetle/protocol';
import type { ShareReactions } from '@beetle/runtime';
import { nanoid } from 'nanoid';
import type { RedisClient } from '../store/redis/client.ts';

/** Reactions over Redis's channels. A node hears its own too, and passes over them. */
export const redisReactions =
  (client: RedisClient): ShareReactions =>
  (room, onOthers) => {
    const [self, channel] = [nanoid(), client.nameOf('reactions', room)];
    return {
      tell: (reactions) => client.publish(channel, JSON.stringify({ node: self, reactions })),
      leave: client.subscribe(channel, {
        message: (text) => onOthers(reactionsIn(text, self)),
        listening() {},
      }),
    };
  };

/** None for anything else that someone publishes on the channel, or that only a newer node knows. */
function reactionsIn(text: string, self: string): Reaction[] {
  try {
    const { node, reactions } = JSON.parse(text);
    return node === self ? [] : reactions.filter((each: unknown) => parseReaction(each).ok);
  } catch {
    return [];
  }
}
