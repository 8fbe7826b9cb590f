import {
  type Cell,
  type Face,
  fullSizeOf,
  isComplete,
  labelOf,
  type Parts,
  partFor,
  type RuleSet,
  rulesOf,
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

/** A game from its faces, roll by roll. The simulator is faster, but keeps nothing to draw. */
function playOut(rules: RuleSet, { players, rollAgain }: GamesSetup, faces: readonly Face[]) {
  const hands = new Array<Parts>(players).fill({});
  const rolls: Cell[][] = [['turn', 'player', 'face', 'part']];
  let passes = 0;
  for (const face of faces) {
    const seat = passes % players;
    const parts = hands[seat] ?? {};
    const part = partFor(rules, parts, face);
    rolls.push([Math.floor(passes / players) + 1, seat + 1, face, part && labelOf(rules, part)]);
    if (part) hands[seat] = withPart(parts, part);
    if (!part || !(rollAgain || isComplete(rules, withPart(parts, part)))) passes++;
  }
  const seats = hands.map((parts, seat) => ({ player: seat + 1, parts }));
  return { seats, rolls, turns: Math.floor(passes / players) + 1, winner: (passes % players) + 1 };
}

/** The end of the latest game: who won, and the beetles that came closest. */
export function OneGame({ setup, run }: { readonly setup: GamesSetup; readonly run: Run }) {
  const rules = rulesOf(setup);
  const game = useMemo(() => playOut(rules, setup, run.last), [run]);
  const shown = [...game.seats]
    .sort((a, b) => sizeOf(b.parts) - sizeOf(a.parts))
    .slice(0, MOST_SHOWN)
    .sort((a, b) => a.player - b.player);
  return (
    <section class={classes('card', css.one)}>
      <p class="hint">{words.lastGame}</p>
      <h2>{words.won({ player: game.winner, turns: game.turns })}</h2>
      {setup.players > MOST_SHOWN && (
        <p>{words.closest({ shown: MOST_SHOWN, players: setup.players })}</p>
      )}
      <ul
        key={run.findings.trials}
        class={classes(css.beetles, shown.length > MOST_SHOWN / 3 && css.crowd)}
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
