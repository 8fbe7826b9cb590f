/**
 * Each creature's parts, and how many of each there is room to draw. Of several parts that may come
 * first, a head start gives the earliest here, so stored games rely on the order.
 */
const ANATOMY = {
  beetle: { body: 1, head: 1, eye: 4, antenna: 4, leg: 8, wing: 4, tail: 3, nose: 1, mouth: 1 },
  snowman: { body: 1, head: 1, eye: 4, arm: 4, button: 8, hat: 1 },
  chick: { body: 1, head: 1, eye: 4, beak: 1, leg: 4, wing: 4 },
  pumpkin: { body: 1, stalk: 1, mouth: 1, eye: 4, nose: 1, tooth: 8 },
  own: { own1: 8, own2: 8, own3: 8, own4: 8, own5: 8, own6: 8 },
} as const;

export type Creature = keyof typeof ANATOMY;
export type PartOf<Name extends Creature> = { [Each in Name]: keyof (typeof ANATOMY)[Each] }[Name];
export type Part = PartOf<Creature>;

/** Any but a club's own, whose name and parts are whatever its host typed. */
export type StockCreature = Exclude<Creature, 'own'>;
export type StockPart = PartOf<StockCreature>;

export const CREATURES = Object.keys(ANATOMY) as readonly Creature[];

/** The parts that a creature's rules choose their six from. */
export const partsOf = <Name extends Creature>(creature: Name) =>
  Object.keys(ANATOMY[creature]) as PartOf<Name>[];

/** Every creature's parts. */
export const PARTS: readonly Part[] = [...new Set(CREATURES.flatMap(partsOf))];

/** The most that a creature can have of a part: 0 if it is another creature's. */
export const mostOf = (creature: Creature, part: Part): number =>
  (ANATOMY[creature] as Partial<Record<Part, number>>)[part] ?? 0;

export const isPart = (value: unknown): value is Part => PARTS.some((part) => part === value);

export const isStockPart = (part: Part): part is StockPart => mostOf('own', part) === 0;
