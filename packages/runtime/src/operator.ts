// What the server's operator may do to any room, with no token of its own.
import { type Command, creatureIn, type Holder, isFullHost, titleOf } from '@beetle/engine';
import type { ListedRoom, Outcome } from '@beetle/protocol';
import type { LiveRoom } from './live-room.ts';
import { Checkpoints } from './log/checkpoints.ts';
import type { Rooms } from './rooms.ts';
import type { Services } from './services.ts';
import { UnreadableLog } from './store/store.ts';

const UNREADABLE = {
  kind: null,
  title: null,
  phase: null,
  seatCount: null,
  lastMove: null,
  bytes: null,
};
const CLAIM_DIGITS = 48;

/** Reads a room without bringing it to life. Null if there is none. */
export async function describeRoom(services: Services, code: string): Promise<ListedRoom | null> {
  try {
    const saved = (await new Checkpoints(code, services).load())?.saved;
    if (!saved) return null;
    const { room, last, bytes } = saved;
    const { kind, phase, seats } = room.state;
    const title = titleOf(room.state);
    return {
      code,
      kind,
      title,
      phase,
      seatCount: seats.length,
      lastMove: last.at,
      bytes,
      ...creatureIn(room.state),
    };
  } catch (error) {
    if (error instanceof UnreadableLog) return { code, ...UNREADABLE };
    throw error;
  }
}

/** Makes a token a full host, beside the others. Null if there is no such room. */
export async function appointHost(
  rooms: Rooms,
  code: string,
  token: string,
): Promise<Outcome | null> {
  const lease = await rooms.open(code);
  if (!lease) return null;
  try {
    return await shareHostRole(rooms.services, lease.room, rooms.holderOf(token));
  } finally {
    lease.release();
  }
}

/** It is logged as a host's offer and the token's claim, which every auditor and page already knows. */
async function shareHostRole(services: Services, room: LiveRoom, holder: Holder): Promise<Outcome> {
  const { vault } = room.ledger.room;
  if (isFullHost(vault, holder)) return { ok: true };
  const host = vault.hosts.find((each) => isFullHost(vault, each)) ?? holder;
  const code = services.randomText('0123456789abcdef', CLAIM_DIGITS);
  const outcomes = await Promise.all([
    submit(room, host, { type: 'offer', code, host: true }),
    submit(room, holder, { type: 'claim', code }),
  ]);
  return outcomes.find(({ ok }) => !ok) ?? { ok: true };
}

const submit = ({ authority }: LiveRoom, actor: Holder, command: Command) =>
  new Promise<Outcome>((reply) => {
    const stored = () => reply({ ok: true });
    authority.submit({ command, actor, payer: { address: 'operator' }, reply, stored });
  });
