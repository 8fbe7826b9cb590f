import type { Look, Part, Parts, RuleSet } from '@beetle/engine';
import type { ComponentChildren } from 'preact';

/** One player's creature, at one moment. */
export interface Scene<Breed> {
  readonly rules: RuleSet;
  readonly look: Look;
  readonly breed: Breed;
  /** The creature as far as it has grown, and as it will end. */
  readonly parts: Parts;
  readonly whole: Parts;
  /** Whether any of it is drawn by hand, or is about to be. */
  readonly isDrawnOn: boolean;
}

/** What a part is drawn from. */
export interface Piece<Breed> extends Scene<Breed> {
  /** False while only its outline shows. */
  readonly drawn: boolean;
  /** Its outline is there to be drawn over. */
  readonly isGuide: boolean;
  /** Which of the parts of its kind it is, from 0, and how many of them there will be. */
  readonly index: number;
  readonly count: number;
}

/** How a part that is drawn by hand is coloured in, so that it belongs with the stock ones. */
export interface Finish {
  /** The colour inside a pencilled loop. */
  readonly wash: string;
  /** Lines on a pale wash stay dark in both themes. */
  readonly isPale: boolean;
  /** A fine line is for a feature of a face, and a thick one for a limb. */
  readonly nib: 'plain' | 'fine' | 'thick';
  /** One marking, centred on the origin, to be repeated inside a loop. Stripes run right across. */
  readonly pattern: { readonly path: string; readonly colour: string; readonly isStriped: boolean };
  /** Whether a loop has them unless its artist says otherwise. */
  readonly isPatterned: boolean;
}

export interface PartArt<Breed> {
  /** Where it is joined on, as a transform within its layer. The first of a pair is on the left. */
  joint?(index: number, count: number, scene: Scene<Breed>): string;
  /** The stock drawing, around its joint. */
  draw(piece: Piece<Breed>): ComponentChildren;
  /** A picture of it alone, within 50 units of the origin. */
  icon(piece: Piece<Breed>): ComponentChildren;
  /** The part that it lies on, whose paint its outline must show against. */
  readonly on?: Part;
  /** The part that it overlaps, whose outline it hides while both are missing. */
  readonly over?: Part;
  /** It is there even if the rules leave it out, so that the rest has something to hang on. */
  readonly given?: boolean;
  /** How far its ink is raised above stock parts that would cover it. */
  readonly raised?: 1 | 2;
  /** The classes that move it in the dance. */
  readonly moves?: string;
  readonly finish?: Partial<Omit<Finish, 'pattern' | 'isPatterned'>>;
  /** It carries the look's pattern. */
  readonly patterned?: boolean;
}

/** Parts that lean or stretch together, back to front. */
export interface Layer {
  readonly transform: string;
  readonly parts: readonly Part[];
  readonly moves?: string;
}

/** All the art of one creature. A breed is what sets one player's apart, besides its colour. */
export interface Creature<Breed = unknown> {
  breedOf(look: Look): Breed;
  layers(breed: Breed): readonly Layer[];
  readonly parts: { readonly [Name in Part]?: PartArt<Breed> };
  /** What lies behind every part. It is told which parts still have some that are not drawn by hand. */
  backdrop?(scene: Scene<Breed>, stock: readonly Part[]): ComponentChildren;
  /** The class that moves the whole of a winner. */
  readonly dance: string;
}
