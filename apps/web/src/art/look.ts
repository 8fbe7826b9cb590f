import {
  type BaseState,
  DEFAULT_RULES,
  LOOK_COUNT,
  type Look,
  playsBeetle,
  RULE_SETS,
  type RuleSet,
  rulesOf,
  type SeatId,
} from '@beetle/engine';
import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';

const NONE: ReadonlyMap<SeatId, Look> = new Map();

/** The looks in the room that the page shows. Whatever reads it is redrawn when someone changes. */
const worn = signal(NONE);

/** What a few are lent in place of those, while they are shown side by side. */
const lent = signal(NONE);

/** The rules that the room is playing by, or is about to. */
const played = signal(RULE_SETS[DEFAULT_RULES]);

/** Colours go round by the dozen, and each dozen pairs them with other beetles. */
function givenLook(seat: SeatId): Look {
  const index = Math.max(0, seat - 1);
  const dozen = Math.floor(index / LOOK_COUNT);
  const shapes = dozen < LOOK_COUNT ? {} : { wing: 1, leg: 1 };
  return { colour: index % LOOK_COUNT, beetle: (index + dozen) % LOOK_COUNT, shapes };
}

/** While there are colours enough, no two seats share one. A choice comes before what is given. */
export function looksIn({ seats, left, looks }: BaseState): Map<SeatId, Look> {
  const all = new Map([...seats, ...left].map(({ id }) => [id, looks[id] ?? givenLook(id)]));
  const free = new Set(Array(LOOK_COUNT).keys());
  const rank = (id: SeatId) => (looks[id] ? id : id + Number.MAX_SAFE_INTEGER / 2);
  // Those who have left keep their colours, so that nobody else's changes.
  const ids = all.size <= LOOK_COUNT ? [...all.keys()] : seats.map(({ id }) => id);
  const clashing = (ids.length > LOOK_COUNT ? [] : ids)
    .sort((a, b) => rank(a) - rank(b))
    .filter((id) => !free.delete(all.get(id)?.colour ?? 0));
  for (const [index, colour] of [...free].slice(0, clashing.length).entries()) {
    const id = clashing[index] ?? 0;
    all.set(id, { beetle: colour, shapes: {}, ...looks[id], colour });
  }
  return withoutTwins(all, rank);
}

/** Any two may meet at a table or on a podium, so whoever would look like another has the next pattern. */
function withoutTwins(all: Map<SeatId, Look>, rank: (id: SeatId) => number): Map<SeatId, Look> {
  const seen = new Set<string>();
  const keyOf = ({ colour, beetle, shapes }: Look) => [colour, beetle, shapes.wing ?? 0].join();
  for (const [id, wanted] of [...all].sort(([a], [b]) => rank(a) - rank(b))) {
    let look = wanted;
    for (let step = 1; step < LOOK_COUNT ** 2 && seen.has(keyOf(look)); step++) {
      const colour = (wanted.colour + Math.floor(step / LOOK_COUNT)) % LOOK_COUNT;
      look = { ...wanted, colour, beetle: (wanted.beetle + step) % LOOK_COUNT };
    }
    seen.add(keyOf(look));
    all.set(id, look);
  }
  return all;
}

/** Dresses every beetle on the page as this room does, for as long as the component is shown. */
export function useLooks(state: BaseState): void {
  useLayoutEffect(() => {
    worn.value = looksIn(state);
    return () => {
      worn.value = NONE;
    };
  }, [state.seats, state.left, state.looks]);
  const rules = playsBeetle(state) ? rulesOf(state.game ?? state.settings) : null;
  useLayoutEffect(() => {
    if (rules) played.value = rules;
    return () => {
      played.value = RULE_SETS[DEFAULT_RULES];
    };
  }, [rules]);
}

const ownLook = (seat: SeatId): Look => worn.value.get(seat) ?? givenLook(seat);

export const lookOf = (seat: SeatId): Look => lent.value.get(seat) ?? ownLook(seat);

/** Looks in which no colour or pattern comes twice. Whoever is in `before`, or else comes first, keeps theirs. */
export function looksApart(seats: readonly SeatId[], before = NONE): Map<SeatId, Look> {
  const few = seats.slice(0, LOOK_COUNT);
  const order = [...few.filter((id) => before.has(id)), ...few.filter((id) => !before.has(id))];
  const looks = new Map(order.map((id) => [id, before.get(id) ?? ownLook(id)]));
  for (const trait of ['colour', 'beetle'] as const) {
    const free = new Set(Array(LOOK_COUNT).keys());
    const clashing = [...looks].filter(([, look]) => !free.delete(look[trait]));
    const spare = [...free];
    for (const [id, look] of clashing) looks.set(id, { ...look, [trait]: spare.shift() });
  }
  return looks;
}

/** A hall has more people than colours. This keeps some seats unlike each other, all over the page. */
export function useApart(seats: readonly SeatId[]): void {
  useLayoutEffect(
    () => () => {
      lent.value = NONE;
    },
    [worn.value],
  );
  useLayoutEffect(() => {
    lent.value = looksApart(seats, lent.peek());
  }, [worn.value, [...seats].sort().join()]);
}

/** For a picture that stands for a player, and for no game in particular. */
export const rulesHere = (): RuleSet => played.value;

/** The class that sets --player, --on-player, --player-ink and --player-tint. */
export const colourClass = (colour: number): string => `look-${colour % LOOK_COUNT}`;

export const lookClass = (seat: SeatId): string => colourClass(lookOf(seat).colour);
