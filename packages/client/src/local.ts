import { type Commit, refuse as refuseByRule } from '@beetle/engine';
import {
  type CommandMessage,
  NO_SUCH_DRAWING,
  NO_SUCH_GAME,
  PROTOCOL_VERSION,
  parseCreateRequest,
  type Reaction,
  type Refusal,
  readCode,
  refuse,
  type Transcript,
  type TranscriptQuery,
  transcriptOf,
} from '@beetle/protocol';
import { admit, type Extract, type PeerSession, type Rooms, UnreadableLog } from '@beetle/runtime';
import type { Answer, RoomService } from './room-service.ts';
import type { Address, Link, LinkListener, Transport } from './transport.ts';

const REOPEN_MS = 250;

/** Rooms that run in this same program, answering as a server's would. */
export function localRooms(rooms: Rooms): RoomService {
  const ask = <Value>(work: Promise<Value | null>, ifNull: Refusal): Promise<Answer<Value>> =>
    work.then(
      (value) => (value === null ? ifNull : { ok: true, value }),
      (error) => {
        if (error instanceof UnreadableLog) return refuse('room-unreadable', error.message);
        rooms.services.meter.failed(error);
        return refuse('unavailable');
      },
    );
  const lookUp = <Value>(typed: string, find: (code: string) => Promise<Value | null>) => {
    const code = readCode(typed);
    return ask(code === null ? Promise.resolve(null) : find(code), refuse('no-room'));
  };
  /** Here `find` gives false if the room is there but the answer is no. */
  const lookIn = async <Value>(
    typed: string,
    find: (code: string) => Promise<Value | false | null>,
    ifFalse: Refusal,
  ): Promise<Answer<Value>> => {
    const answer = await lookUp(typed, find);
    if (!answer.ok) return answer;
    return answer.value === false ? ifFalse : { ok: true, value: answer.value };
  };
  const read = async (code: string, query: TranscriptQuery) => {
    const extract = await rooms.extractOf(code, query);
    return extract && readWhole(extract);
  };
  return {
    async open(request) {
      const parsed = parseCreateRequest(request);
      return parsed.ok ? ask(rooms.create(parsed.value), refuse('server-full')) : parsed;
    },
    find: (typed) => lookUp(typed, (code) => rooms.summaryOf(code)),
    delete: (typed, token) =>
      lookIn(typed, (code) => rooms.remove(code, token), refuseByRule('not-host')),
    transcript: (typed, query = {}) => lookIn(typed, (code) => read(code, query), NO_SUCH_GAME),
    drawing: (typed, query) =>
      lookIn(typed, (code) => rooms.drawingOf(code, query), NO_SUCH_DRAWING),
    site: async () => ({ ok: true, value: { shareUrl: null } }),
  };
}

async function readWhole({ heading, pages }: Extract): Promise<Transcript> {
  const commits: Commit[] = [];
  for await (const page of pages()) commits.push(...page);
  return { ...heading, ...transcriptOf(heading.room, commits) };
}

/** Links to rooms that run in this same program. */
export const localTransport =
  (rooms: Rooms): Transport =>
  (address, listener) =>
    new LocalLink(rooms, address, listener);

class LocalLink implements Link {
  readonly #rooms: Rooms;
  readonly #address: Address;
  readonly #listener: LinkListener;
  #session: PeerSession | undefined;
  /** Goes up at each close, so that nothing from before it is heard. */
  #closings = 0;

  constructor(rooms: Rooms, address: Address, listener: LinkListener) {
    this.#rooms = rooms;
    this.#address = address;
    this.#listener = listener;
    this.restart();
  }

  send(command: CommandMessage): void {
    this.#session?.command(command);
  }

  react(reaction: Reaction): void {
    this.#session?.react(reaction);
  }

  restart(): void {
    this.close();
    const closings = this.#closings;
    const current = () => closings === this.#closings;
    this.#open(current).catch((error) => {
      this.#rooms.services.meter.failed(error);
      setTimeout(() => current() && this.restart(), REOPEN_MS);
    });
  }

  close(): void {
    const session = this.#session;
    this.#closings++;
    this.#session = undefined;
    session?.close();
    if (session) this.#listener.dropped();
  }

  /** The client hears nothing while the room is at work, so neither can upset the other. */
  async #open(current: () => boolean): Promise<void> {
    const later = (work: () => void) => queueMicrotask(() => current() && work());
    const session = await admit(this.#rooms, { v: PROTOCOL_VERSION, ...this.#address });
    if (!session.ok) return later(() => this.#listener.refused(session));
    if (!current()) return session.close();
    this.#session = session;
    later(() => this.#listener.opened());
    session.start({
      send: ({ name, payload }) => later(() => this.#listener[name](payload as never)),
      drop: () => later(() => this.restart()),
    });
  }
}
