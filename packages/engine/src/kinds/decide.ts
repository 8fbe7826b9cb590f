import { CHAIN_LENGTH, SecretChain } from '../fairness/chain.ts';
import type { Digest } from '../fairness/hash.ts';
import {
  accept,
  type Change,
  CLOCK,
  type Context,
  type Decision,
  type Handler,
  isHost,
  type Room,
} from '../room/decision.ts';
import { withInk } from '../room/drawing.ts';
import { BASE_COMMANDS } from '../room/handlers.ts';
import { onlyHost } from '../room/handover.ts';
import type { RoomKind, RoomState, SomeSettings } from '../room/kind-types.ts';
import type { Command, Created } from '../room/messages.ts';
import { refuse } from '../room/refusal.ts';
import { EMPTY_VAULT, evolveVault, type Holder, withRemovedNames } from '../room/vault.ts';
import { applyCommit } from './evolve.ts';
import { HOST_ONLY, kindOf } from './registry.ts';

/** What a host chooses when opening a room. What does not apply to its kind is ignored. */
export interface RoomOptions extends SomeSettings {
  readonly kind: RoomKind;
  readonly seed?: number | undefined;
}

/** A room's first commit. `root` is fresh randomness, from which all its secrets follow. */
export function createRoom(
  options: RoomOptions,
  host: Holder,
  root: string,
  digest?: Digest,
): Change {
  const { commitment } = new SecretChain(root, CHAIN_LENGTH, digest);
  const { kind, seed = null } = options;
  // The compiler cannot see that `kind` and what its `create` gives belong together.
  const created = { type: 'created', kind, ...kindOf(options).create(options), seed, commitment };
  return {
    events: [created as Created],
    sealed: [{ type: 'chain', root, length: CHAIN_LENGTH }, onlyHost(host)],
  };
}

// Each handler is typed by its command where it is listed; a lookup loses that tie.
const handlerOf = (
  state: RoomState,
  { type }: Command,
): Handler<Command['type'], RoomState> | undefined =>
  Reflect.get(kindOf(state).commands, type) ?? Reflect.get(BASE_COMMANDS, type);

/** What a command would add to a room's log, or why it is refused. Changes nothing itself. */
export function decide(room: Room<RoomState>, command: Command, context: Context): Decision {
  const decision = decideAsLogged(room, command, context);
  return (
    (decision.ok && handlerOf(room.state, command)?.admit?.(room, command, context)) || decision
  );
}

/** The same, by only those rules that every released log has kept. */
export function decideAsLogged(
  room: Room<RoomState>,
  command: Command,
  context: Context,
): Decision {
  const handler = handlerOf(room.state, command);
  const hostOnly = handler?.hostOnly ?? HOST_ONLY.has(command.type);
  if (hostOnly && context.actor !== CLOCK && !isHost(room, context)) return refuse('not-host');
  if (!handler) return refuse('wrong-kind');
  const decision = handler.decide(room, command, context, kindOf(room.state));
  return command.type in BASE_COMMANDS ? withSequel(room.state, decision, context) : decision;
}

/** Someone's going can end a game, or settle a round or some scores that were waiting for them. */
function withSequel(state: RoomState, decision: Decision, context: Context): Decision {
  if (!decision.ok || state.phase === 'lobby') return decision;
  const after = applyCommit(state, { events: decision.events, at: context.now });
  const ending = kindOf(after).afterSeatsChange?.(after, context) ?? [];
  return accept([...decision.events, ...ending], decision.sealed);
}

/** The room after a change. Null stands for a room before its first. */
export function applyChange(
  room: Room<RoomState> | null,
  { events, sealed, drawings }: Change,
  at: number,
): Room<RoomState> {
  const before = room ? withRemovedNames(room.vault, room.state, events) : EMPTY_VAULT;
  const vault = drawings ? { ...before, ink: drawings.reduce(withInk, before.ink) } : before;
  return {
    state: applyCommit(room?.state ?? null, { events, at }),
    vault: sealed.reduce((now, record) => evolveVault(now, record, events), vault),
  };
}
