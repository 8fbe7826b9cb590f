import { CREATURES } from '@beetle/engine';
import type { PageName } from '@beetle/protocol';

export const PRODUCT = 'Beetle Drive';

/** What a link to a page says in a chat app. */
export interface Blurb {
  readonly title: string;
  readonly description: string;
}

const raceToDraw = (what: string): Blurb => ({
  title: PRODUCT,
  description: `Roll a die and race to draw a ${what}. Open the link, type a name and play.`,
});

export const HOME = raceToDraw('beetle');

/** A link to some rules begins them with their creature. An own one's name is not ours to publish. */
export function homeBlurb(rules: unknown): Blurb {
  const [first] = String(rules)
    .toLowerCase()
    .split(/[^a-z]/);
  const creature = CREATURES.find((each) => each === first) ?? 'beetle';
  return raceToDraw(creature === 'own' ? 'picture' : creature);
}

/** A blurb is made from the address alone: it must not load a room, or show that one exists. */
export type BlurbSource = Blurb | ((code: string) => Blurb);

export const BLURBS: Readonly<Record<PageName, BlurbSource>> = {
  home: HOME,
  dice: {
    title: `Dice · ${PRODUCT}`,
    description: 'Throw two to nine six-sided dice.',
  },
  cards: {
    title: `Score cards · ${PRODUCT}`,
    description: 'Print blank cards, and play with a pencil and a die.',
  },
  lab: {
    title: `The lab · ${PRODUCT}`,
    description: 'Play one game or a million, and see chance settle on the exact odds.',
  },
  control: HOME,
  room: (code) => ({
    title: `Come and play in room ${code}`,
    description: `You are invited to ${PRODUCT}. Open the link and type your name: no app, no account.`,
  }),
  watch: (code) => ({
    title: `Watch room ${code}`,
    description: `Follow every roll of this ${PRODUCT} game as it happens.`,
  }),
  results: (code) => ({
    title: `Results of room ${code}`,
    description: `The ranking and every score of this ${PRODUCT}, ready to print.`,
  }),
  print: (code) => ({
    title: `The print pack of room ${code}`,
    description: `A poster, table numbers, score cards and certificates for this ${PRODUCT}.`,
  }),
  album: (code) => ({
    title: `The album of room ${code}`,
    description: `Every drawing from this evening of ${PRODUCT}, to look through, save and print.`,
  }),
  replay: (code) => ({
    title: `A replay from room ${code}`,
    description: `See this ${PRODUCT} game again, roll by roll.`,
  }),
};
