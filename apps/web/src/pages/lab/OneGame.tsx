import {
  type Cell,
  fullSizeOf,
  isComplete,
  type Parts,
  partFor,
  type RuleSet,
  rulesOf,
  seededDie,
  sizeOf,
  withPart,
} from '@beetle/engine';
import { useMemo } from 'preact/hooks';
import { Beetle } from '../../art/Beetle.tsx';
import { lookClass } from '../../art/look.ts';
import { beetle } from '../../i18n/compiled/beetle.ts';
import { lab as words } from '../../i18n/compiled/lab.ts';
import { classes } from '../../platform/classes.ts';
import * as css from './OneGame.module.css';
import type { Run } from './run.ts';
import { Save } from './Save.tsx';
import type { GamesSetup } from './settings.ts';

const MOST_SHOWN = 12;

/** A seed's first game, roll by roll. The simulator is faster, but keeps no beetles to draw. */
function playOut(rules: RuleSet, { players, rollAgain }: GamesSetup, seed: number) {
  const random = seededDie(seed);
  const seats = Array.from({ length: players }, (_, i) => ({ player: i + 1, parts: {} as Parts }));
  const rolls: Cell[][] = [['turn', 'player', 'face', 'part']];
  for (let turns = 1; ; turns++) {
    for (const seat of seats) {
      for (let hasDie = true; hasDie; ) {
        const face = random.face();
        const part = partFor(rules, seat.parts, face);
        rolls.push([turns, seat.player, face, part]);
        if (part) seat.parts = withPart(seat.parts, part);
        if (isComplete(rules, seat.parts)) return { seats, rolls, turns, winner: seat.player };
        hasDie = rollAgain && part !== null;
      }
    }
  }
}

/** The end of one game: who won, and the beetles that came closest. */
export function OneGame({ setup, run }: { readonly setup: GamesSetup; readonly run: Run }) {
  const rules = rulesOf(setup);
  const { seed } = run.job;
  const game = useMemo(() => playOut(rules, setup, seed), [run]);
  const shown = [...game.seats]
    .sort((a, b) => sizeOf(b.parts) - sizeOf(a.parts))
    .slice(0, MOST_SHOWN)
    .sort((a, b) => a.player - b.player);
  return (
    <section class={classes('card', css.one)}>
      <h2>{words.won({ player: game.winner, turns: game.turns })}</h2>
      {setup.players > MOST_SHOWN && (
        <p>{words.closest({ shown: MOST_SHOWN, players: setup.players })}</p>
      )}
      <ul
        key={seed}
        class={shown.length > MOST_SHOWN / 3 ? classes(css.beetles, css.crowd) : css.beetles}
      >
        {shown.map(({ player, parts }) => (
          <li key={player} class={classes(lookClass(player), player === game.winner && css.won)}>
            <Beetle rules={rules} parts={parts} seat={player} />
            <b>{words.player({ player })}</b>{' '}
            {player === game.winner
              ? words.winner
              : beetle.progress({ size: sizeOf(parts), full: fullSizeOf(rules) })}
          </li>
        ))}
      </ul>
      <Save run={run} file="rolls" rows={() => game.rolls} />
    </section>
  );
}
