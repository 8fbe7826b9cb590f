import type { Face, Part, Rule, RulesName } from '@beetle/engine';

interface PartWords {
  readonly name: string;
  readonly one: string;
  readonly many: string;
}

export const PART_WORDS: Readonly<Record<Part, PartWords>> = {
  body: { name: 'body', one: 'a body', many: 'bodies' },
  head: { name: 'head', one: 'a head', many: 'heads' },
  eye: { name: 'eye', one: 'an eye', many: 'eyes' },
  antenna: { name: 'antenna', one: 'an antenna', many: 'antennae' },
  leg: { name: 'leg', one: 'a leg', many: 'legs' },
  wing: { name: 'wing', one: 'a wing', many: 'wings' },
  tail: { name: 'tail', one: 'a tail', many: 'tails' },
  nose: { name: 'nose', one: 'a nose', many: 'noses' },
};

const RULES: Readonly<Record<RulesName, string>> = {
  classic: 'Classic',
  tail: 'Tail',
  quick: 'Quick',
  american: 'American',
};

const amount = ({ part, count }: Rule): string =>
  count === 1 ? PART_WORDS[part].name : `${count} ${PART_WORDS[part].many}`;

export const beetle = {
  rulesName: (name: RulesName) => RULES[name],
  howToPlay: 'Each number draws a part',
  amount,
  first: 'comes first',
  after: (part: Part) => `after the ${PART_WORDS[part].name}`,
  die: (face: Face) => `Die showing ${face}`,
  progress: (size: number, full: number) => `${size} of ${full} parts`,
  score: (size: number, full: number) => `${size}/${full}`,
  hopeFor: 'Hope for',
  helpful: 'Numbers that would help',
  wanted: (face: Face, part: Part) => `${face} for ${PART_WORDS[part].one}`,
};
