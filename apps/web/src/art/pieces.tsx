// The drawing of each part, around its own origin. A path of class "ink" is the part's outline: it
// is all that shows while the part is missing, and what the pen draws first when the part arrives.
import type { Breed } from './breeds.ts';
import { BODY, BOOT, HEAD, type LEGS, oval, TAIL, WING } from './shapes.ts';

interface Props {
  readonly breed: Breed;
  readonly drawn: boolean;
}

/** An outline's length is normalised for drawing in, but dashes need its real length. */
const ink = (d: string, paint: string, drawn: boolean, transform?: string) => (
  <path d={d} class={`ink ${paint}`} pathLength={drawn ? 1 : undefined} transform={transform} />
);

const paint = (d: string, kind: string, transform?: string) => (
  <path d={d} class={`paint ${kind}`} transform={transform} />
);

/** A second outline, a little off the first, swells the line as a brush pen would. */
const swell = (d: string) => paint(d, 'swell', 'translate(.7 1.5)');

type Stamp = readonly [x: number, y: number, scale: number, turn: number];

const BODY_STAMPS: readonly Stamp[] = [
  [-21, -13, 1, -14], [22, -13, 1, 12], [-29, 10, 0.8, 10], [30, 10, 0.8, -10],
  [-14, 29, 0.95, 8], [14, 29, 0.95, -8],
];
const WING_STAMPS: readonly Stamp[] = [[16, 25, 1.05, 14], [27, 46, 1, 4], [13, 65, 0.85, 22]];

const markings = (breed: Breed, stamps: readonly Stamp[], dark = breed.darkMotif) =>
  stamps.map(([x, y, scale, turn]) =>
    paint(breed.motif, dark ? 'mark-dark' : 'mark-light', `translate(${x} ${y}) scale(${scale}) rotate(${turn})`),
  );

/** Under wings, the body turns darker so that each wing stands out from it. */
export const Body = ({ breed, drawn }: Props) => (
  <>
    {drawn && swell(BODY)}
    {ink(BODY, 'shell', drawn)}
    {drawn && [
      paint('M43-12C50 24 25 48 0 47.5-17 48-31 39-38 24-14 50 42 40 43-12z', 'shade'),
      paint('M0-44Q2 0 0 48', 'pen'),
      markings(breed, BODY_STAMPS),
      paint('M-38-5Q-38-15-33-23', 'gleam'),
    ]}
  </>
);

export const Wing = ({ breed, drawn }: Props) => (
  <>
    {drawn && swell(WING)}
    {ink(WING, 'bright', drawn)}
    {drawn && [
      paint('M41.5 36C42 59 28 77 9 82.5Q3 83 2 77C22 73 37 58 41.5 36z', 'shade'),
      markings(breed, WING_STAMPS),
      paint('M27 13Q34 19 36 28', 'gleam'),
    ]}
  </>
);

export const Head = ({ breed, drawn }: Props) => (
  <>
    {drawn && swell(HEAD)}
    {ink(HEAD, 'pale', drawn)}
    {drawn && [
      paint('M-36.5-3C-33-19-20-28.5 0-29.5 21-30 35-18 37.5-2 28-22 8-22 0-11-8-22-27-22-36.5-3z', 'bright'),
      paint(oval(-26, 13, 6.5, 4.5) + oval(27, 13, 6.5, 4.5), 'blush'),
      paint(breed.smile.path, 'mouth'),
      breed.smile.tongue && paint('M-5 22Q1 17 6 21.5 1 26-5 22z', 'tongue'),
    ]}
  </>
);

/** `side` is -1 on the left and 1 on the right. Eyes are not mirrored: one light shines on both. */
export function Eye({ breed, drawn, side }: Props & { readonly side: number }) {
  const size = breed.eyes === 'odd' ? 12 + side * 1.6 : 12;
  const gaze = -side * 1.5;
  return (
    <>
      {ink(oval(0, 0, size, size + 1), 'white fine', drawn)}
      {drawn && [
        paint(oval(gaze, 1.5, 7, 7.6), 'mark-dark'),
        paint(oval(gaze - 2.4, -1.5, 2.7) + oval(gaze + 2.8, 4.8, 1.2), 'white'),
        breed.eyes === 'lashes' && paint('M11-5l5-2M8-10l4-4M3-13l2-4', 'pen', `scale(${side} 1)`),
        breed.eyes === 'dreamy' && paint('M-11.5-3C-9-16 9-16 11.5-3Q0-7-11.5-3z', 'pen bright'),
      ]}
    </>
  );
}

export const Antenna = ({ breed, drawn }: Props) => (
  <>
    {ink(breed.stalk.path, 'limb thin', drawn)}
    {ink(oval(0, 0, 6.5), 'bright fine', drawn, breed.stalk.tip)}
    {drawn && paint(oval(-1.5, -2, 1.7), 'white', breed.stalk.tip)}
  </>
);

export const Leg = ({ drawn, leg }: Props & { readonly leg: (typeof LEGS)[keyof typeof LEGS] }) => (
  <>
    {ink(leg.path, 'limb', drawn)}
    {ink(BOOT, 'bright fine', drawn, leg.foot)}
    {drawn && paint('M-5.5 4Q6 5.5 16.5 2.5C16 8 6 8-3 8Q-5.5 7-5.5 4z', 'pen white', leg.foot)}
  </>
);

export const Tail = ({ drawn }: Props) => (
  <>
    {ink(TAIL, 'pale', drawn)}
    {drawn && paint('M-8 9Q1 10 10 5M0 20Q7 18 12 13', 'pen')}
  </>
);

export const Nose = ({ drawn }: Props) => (
  <>
    {ink(oval(0, 0, 8, 6.5), 'cherry fine', drawn)}
    {drawn && paint(oval(-2.5, -2, 2.3, 1.5), 'white')}
  </>
);
