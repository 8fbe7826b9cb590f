import { CHAIN_LENGTH } from '../fairness/chain.ts';
import { digestOf } from '../fairness/hash.ts';
import { beliesCups, type SeenCup } from '../kinds/dice/cups.ts';
import { kindOf } from '../kinds/registry.ts';
import { eventsNamed } from '../kinds/renaming.ts';
import type { RoomState } from '../room/kind-types.ts';
import type { Commit, RoomEvent, SeatId } from '../room/messages.ts';
import { same } from '../text/json.ts';
import type { Base } from './starting-point.ts';
import type { FaultCode } from './verdict.ts';

/** What one browser saw and sent for itself. Without it, a whole log could have been made up. */
export interface Evidence {
  /** The first commitment that it was shown, before it sent any nonce. */
  readonly commitment: string;
  readonly nonces: readonly { readonly seat: SeatId; readonly nonce: string }[];
  /** Any commits that it was sent live. */
  readonly commits: readonly Commit[];
  /** What it was shown under its own cups. */
  readonly cups?: readonly SeenCup[] | undefined;
  /** What it was showing when it asked for the log. */
  readonly showing: { readonly seq: number; readonly state: RoomState };
}

type Mismatch = readonly [FaultCode, string];

const REWRITTEN: Mismatch = ['rewritten', 'The log differs from what this device was shown.'];
const OTHER_COMMITMENT: Mismatch = ['commitment', 'The log lacks the commitment this device saw.'];
const OTHER_CUP: Mismatch = ['rewritten', 'A lifted cup is not what this device saw under it.'];
const OTHER_NONCE: Mismatch = ['nonce', 'The log lacks the nonce that this device sent.'];

/** Holds a log against evidence, commit by commit. */
export class EvidenceCheck {
  readonly #evidence: Evidence;
  readonly #seen: Map<number, Commit>;
  readonly #unmet: Map<SeatId, string>;
  #committed: boolean;
  #shown = false;

  constructor(evidence: Evidence, base?: Base) {
    this.#evidence = evidence;
    this.#committed = !!base && leadsTo(base.state.commitment, evidence.commitment);
    this.#seen = new Map(evidence.commits.map((commit) => [commit.seq, commit]));
    this.#unmet = new Map(evidence.nonces.map(({ seat, nonce }) => [seat, nonce]));
  }

  /** `state` is the room after the commit. */
  check({ seq, events }: Commit, state: RoomState): Mismatch | null {
    const { commitment, showing } = this.#evidence;
    for (const event of events) {
      if (event.type !== 'joined' && event.type !== 'paper-set') continue;
      // A listed name is taken later than it is made, and may have been another device's first.
      const isListed = event.type === 'paper-set' || event.paper;
      const sent = this.#unmet.get(event.seat);
      if (sent === undefined || (isListed && sent !== event.nonce)) continue;
      if (sent !== event.nonce) return OTHER_NONCE;
      if (!this.#committed) return OTHER_COMMITMENT;
      this.#unmet.delete(event.seat);
    }
    if (beliesAnyCup(events, state, this.#evidence.cups ?? [])) return OTHER_CUP;
    this.#committed ||= state.commitment === commitment;
    const seen = this.#seen.get(seq);
    if (seen && !same(nameless(seen.events), nameless(events))) return REWRITTEN;
    if (seq !== showing.seq) return null;
    this.#shown = true;
    return same(outcomeOf(showing.state), outcomeOf(state)) ? null : REWRITTEN;
  }

  /** Call after the last commit. */
  close(): Mismatch | null {
    if (!this.#committed) return OTHER_COMMITMENT;
    if (this.#unmet.size > 0) return OTHER_NONCE;
    return this.#shown ? null : REWRITTEN;
  }
}

/** `state` is the room after the events, which may hold several lifts. */
function beliesAnyCup(events: readonly RoomEvent[], state: RoomState, seen: readonly SeenCup[]) {
  if (state.kind !== 'dice') return false;
  const lifts = events.filter((event) => event.type === 'lifted');
  return lifts.some((lift, at) => beliesCups(lift, state.lifts - lifts.length + at, seen));
}

/** Whether one commitment is another, or was promised by it: each is the hash of the next. */
export function leadsTo(later: string, earlier: string): boolean {
  let link = later;
  for (let games = 0; games < CHAIN_LENGTH && link !== earlier; games++) link = digestOf(link);
  return link === earlier;
}

/** A transcript has today's names in place of those that were sent live. */
const nameless = (events: readonly RoomEvent[]) => eventsNamed(events, new Map());

const outcomeOf = (state: RoomState): unknown => [state.seed, kindOf(state).outcomeOf(state)];
