import { bell, horn, knock, type Note, strike } from './voices.ts';

const [G4, C5, E5, G5, C6] = [392, 523.25, 659.25, 783.99, 1046.5];

/** Bounces come sooner and softer as a die settles. */
const BOUNCES = [0, 0.09, 0.165, 0.225, 0.27];
const rattle = (from: number, volume: number): Note[] =>
  BOUNCES.flatMap((at, index) => knock(from + at, volume * 0.75 ** index));

// One roll can cue a rattle, a pop and a chime at once, so each waits for the one before.
const SCORES: Readonly<Record<Cue, () => Note[]>> = {
  roll: () => rattle(0, 0.3),
  throw: () => [0, 0.035, 0.11].flatMap((from) => rattle(from, 0.2)),
  gain: () => [{ at: 0.3, seconds: 0.16, hertz: 380, toHertz: 1300, volume: 0.3 }],
  turn: () => [...bell(0.42, G5, 0.5), ...bell(0.56, C6, 0.9)],
  shout: () =>
    [C5, E5, G5].flatMap((hertz) => [...horn(0, hertz * 1.5, 0.25), ...horn(0.2, hertz, 0.9)]),
  win: () => [
    ...[G4, C5, E5, G5].flatMap((hertz, index) => horn(0.4 + index * 0.12, hertz, 0.4)),
    ...horn(1, E5, 0.3),
    ...[C5, E5, G5].flatMap((hertz) => horn(1.12, hertz, 1.6)),
    ...bell(1.12, C6, 1.6),
  ],
};

export function play(audio: BaseAudioContext, kind: Cue): void {
  for (const note of SCORES[kind]()) strike(audio, note);
}

export type Cue = 'roll' | 'gain' | 'turn' | 'win' | 'shout' | 'throw';
