import {
  creatureOf,
  FACES,
  type Face,
  fullSizeOf,
  helpfulFaces,
  isComplete,
  labelOf,
  type Part,
  type Parts,
  partFor,
  type RuleSet,
  type RulesChoice,
  sizeOf,
  withPart,
} from '@beetle/engine';
import { rulesFrom, within } from './inputs.ts';

/** One player's beetle, or whatever creature the rules are for, which starts with no parts. */
export class Beetle {
  readonly #rules: RuleSet;
  #parts: Parts = {};

  constructor(rules?: RulesChoice) {
    this.#rules = rulesFrom(rules);
  }

  /** How many of each part it has, such as `{ body: 1, leg: 3 }`. */
  get parts(): Parts {
    return { ...this.#parts };
  }

  get isComplete(): boolean {
    return isComplete(this.#rules, this.#parts);
  }

  /** The faces that would add a part now. */
  get helpfulFaces(): Face[] {
    return helpfulFaces(this.#rules, this.#parts);
  }

  /** Draws the part for a face, 1 to 6, if the rules allow. Returns the part, or null. */
  add(face: number): Part | null {
    const part = partFor(this.#rules, this.#parts, within('A face', face, 1, FACES.length) as Face);
    if (part !== null) this.#parts = withPart(this.#parts, part);
    return part;
  }

  /** What it has, in the order in which it came, such as `beetle with 4 of 14 parts: body, leg × 3`. */
  toString(): string {
    const [rules, parts] = [this.#rules, this.#parts];
    const drawn = Object.entries(parts).map(
      ([part, count]) => labelOf(rules, part as Part) + (count > 1 ? ` × ${count}` : ''),
    );
    const size = `${rules.name ?? creatureOf(rules)} with ${sizeOf(parts)} of ${fullSizeOf(rules)} parts`;
    return drawn.length > 0 ? `${size}: ${drawn.join(', ')}` : size;
  }
}
