import { ownRollers, type Player, type PlayState } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { check as words } from '../i18n/compiled/check.ts';
import { common } from '../i18n/compiled/common.ts';
import { replayPath } from '../navigation/paths.ts';
import { classes, type Placed } from '../platform/classes.ts';
import { playersIn } from '../room/seats.ts';
import { useRoom } from '../room/session.ts';
import { Icon } from '../ui/Icon.tsx';
import { Link } from '../ui/Link.tsx';
import { lazyPart } from '../ui/lazy.tsx';
import * as css from './Badge.module.css';
import { type Check, useCheck } from './checker.ts';
import { Fault } from './Fault.tsx';

const Report = lazyPart(async () => (await import('./Report.tsx')).Report);

const LOOKS = { checking: css.checking, passed: css.passed, failed: css.failed, unreachable: '' };

const isByDice = (players: readonly Player[]): boolean =>
  players.length === 0 || players.some(({ paper }) => !paper);

/** The check of a game at a table or in a drive. Null where this device has nothing to check. */
function useGameCheck(game: number): Check | null {
  const { onDevice, view } = useRoom();
  const { state } = view;
  const seesNoRolls =
    state?.kind === 'drive' && state.view && state.game && ownRollers(state.game).length === 0;
  // A device that rolled its own dice would only be taking its own word for them.
  return useCheck(isByDice(playersIn(view)) && !onDevice && !seesNoRolls ? game : 0);
}

/** The check of a game's dice, and its replay. */
export function Checked({ game, class: placed }: { readonly game: number } & Placed) {
  const { code, view } = useRoom();
  const check = useGameCheck(game);
  if (!isByDice(playersIn(view))) return null;
  return (
    <div class={classes(css.checked, check?.finding.status === 'failed' && css.alarmed, placed)}>
      {check && <Badge {...check} />}
      <Link to={replayPath(code, game)}>{words.replay}</Link>
    </div>
  );
}

/** For a menu: the same, of the game that has just ended. */
export const LastChecked = ({ state: { phase, game } }: { readonly state: PlayState }) =>
  phase === 'finished' && game && <Checked class={css.inMenu} game={game.number} />;

/** For a result: it checks the dice, and shows only if they fail. */
export const Alarm = ({ game }: { readonly game: number }) =>
  useGameCheck(game)?.finding.status === 'failed' && <Checked game={game} />;

interface BadgeProps extends Check {
  /** Dice have been thrown since, which the check does not cover. */
  readonly outdated?: boolean;
}

/** The outcome in a few words. A pass or a failure opens the whole report. */
export function Badge(check: BadgeProps) {
  const [open, setOpen] = useState(false);
  const { game, finding, outdated } = check;
  const settled = finding.status === 'passed' || finding.status === 'failed';
  return (
    <>
      <div
        class={classes(css.badge, LOOKS[finding.status], outdated && css.outdated)}
        aria-live="polite"
      >
        <Summary {...check} onOpen={() => setOpen(true)} />
      </div>
      {open && settled && (
        <Report game={game} outdated={outdated} finding={finding} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

function Summary({ finding, outdated, retry, onOpen }: BadgeProps & { onOpen(): void }) {
  const somePaper = playersIn(useRoom().view).some(({ paper }) => paper);
  switch (finding.status) {
    case 'checking':
      return <p>{words.checking}</p>;
    case 'unreachable':
      return (
        <>
          <p>{words.unreachable}</p>
          <button type="button" class="button small" onClick={retry}>
            {common.tryAgain}
          </button>
        </>
      );
    case 'passed':
      return (
        <button type="button" aria-haspopup="dialog" onClick={onOpen}>
          {!outdated && <Icon name="shield" />}
          {outdated
            ? words.lastCheck
            : finding.seed === null
              ? somePaper
                ? words.passedRolled
                : words.passed
              : words.passedSeed({ seed: finding.seed })}
        </button>
      );
    case 'failed':
      return (
        <>
          <p role="alert">
            <strong>{words.failed}</strong> <Fault fault={finding.fault} />
          </p>
          <button type="button" class="button small" aria-haspopup="dialog" onClick={onOpen}>
            {words.explain}
          </button>
        </>
      );
  }
}
