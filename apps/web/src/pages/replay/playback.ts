import { useState } from 'preact/hooks';
import { useTimeout } from '../../platform/timeout.ts';

export const SPEEDS = [0.5, 1, 2, 4, 16] as const;
const ROLL_MS = 800;

export interface Playback {
  /** How many rolls have been shown, from 0 to `last`. */
  readonly at: number;
  readonly last: number;
  readonly playing: boolean;
  readonly speed: number;
  setSpeed(speed: number): void;
  /** Moves to a roll, and pauses there. */
  seek(at: number): void;
  /** Plays or pauses. At the end, it plays from the beginning. */
  toggle(): void;
}

/** A place in a list of frames. Another list begins at its first, paused, at the same speed. */
export function usePlayback(frames: readonly unknown[]): Playback {
  const last = frames.length - 1;
  const [place, setPlace] = useState({ frames, at: 0, playing: false });
  const [speed, setSpeed] = useState(1);
  const { at, playing } = place.frames === frames ? place : { at: 0, playing: false };
  const move = (to: number, play: boolean) =>
    setPlace({ frames, at: Math.max(0, Math.min(last, to)), playing: play && to < last });
  useTimeout(() => move(at + 1, true), playing ? ROLL_MS / speed : null, [at, playing, speed]);
  return {
    at,
    last,
    playing,
    speed,
    setSpeed,
    seek: (to) => move(to, false),
    toggle: () => move(at === last ? 0 : at, !playing),
  };
}
