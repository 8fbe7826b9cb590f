import { localRooms, localTransport } from '@beetle/client/local';
import { digestOf } from '@beetle/engine';
import type { Reaction } from '@beetle/protocol';
import { CAPS, Rooms, type ShareReactions } from '@beetle/runtime';
import { customAlphabet } from 'nanoid';
import { DeviceStore } from './store.ts';
import { storageTrouble, troubleOf } from './trouble.ts';

/** From vite.config.ts. */
declare const RUNTIME_BUILD: string;

/** Lets the page draw and answer. Unlike a timer, a message is not held back in a hidden tab. */
const nextTurn = () =>
  new Promise<void>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });

/** So that a shout reaches the projector's window. */
const shareReactions: ShareReactions = (room, onOthers) => {
  const tabs = new BroadcastChannel(`beetle:reactions:${room}`);
  tabs.addEventListener('message', ({ data }: MessageEvent<Reaction[]>) => onOthers(data));
  return { tell: (reactions) => tabs.postMessage(reactions), leave: () => tabs.close() };
};

/** The server's own runtime, in this tab. Two tabs are as two nodes of a cluster. */
export function openDeviceRooms() {
  const rooms = new Rooms({
    store: new DeviceStore(),
    shareReactions,
    meter: {
      committed() {
        storageTrouble.value = null;
      },
      refused() {},
      failed(error) {
        storageTrouble.value = troubleOf(error);
        if (storageTrouble.value === 'broken') console.error(error);
      },
    },
    digest: digestOf,
    randomText: (alphabet, length) => customAlphabet(alphabet, length)(),
    now: Date.now,
    uptime: () => performance.now(),
    setTimer(ring, ms) {
      const timer = setTimeout(ring, ms);
      return () => clearTimeout(timer);
    },
    // A hidden tab's timers are held back, and a roll must not wait for one.
    schedulePass: (pass) => queueMicrotask(pass),
    nextTurn,
    build: RUNTIME_BUILD,
    takeOverAfterMs: 2 ** 31,
    rateLimit: false,
    caps: CAPS,
  });
  return { rooms, service: localRooms(rooms), transport: localTransport(rooms) };
}
