import { check as words } from '../i18n/compiled/check.ts';
import { replayPath, roomPath } from '../navigation/paths.ts';
import { urlOf } from '../platform/base.ts';
import { classes } from '../platform/classes.ts';
import { SwingChart } from '../play/odds/SwingChart.tsx';
import { playersIn } from '../room/seats.ts';
import { useRoom } from '../room/session.ts';
import { transcriptUrl } from '../transport/rooms.ts';
import { FaceChart } from '../ui/charts/FaceChart.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Link } from '../ui/Link.tsx';
import { Fault } from './Fault.tsx';
import type { Failure, Pass } from './finding.ts';
import * as css from './Report.module.css';

interface ReportProps {
  readonly game: number;
  readonly finding: Pass | Failure;
  /** Dice have been thrown since. */
  readonly outdated: boolean | undefined;
  readonly onClose: () => void;
}

/** What the check found and what that means, then the means to repeat it. */
export function Report({ game, finding, outdated, onClose }: ReportProps) {
  const { code, link, view } = useRoom();
  const atDice = view.state?.kind === 'dice';
  const passed = finding.status === 'passed';
  return (
    <div class={css.report}>
      <Dialog
        title={passed ? words.title({ seeded: finding.seed !== null }) : words.failed}
        onClose={onClose}
      >
        <div class={css.body}>
          {passed ? (
            <Passed {...finding} outdated={outdated} />
          ) : (
            <>
              <p class={classes('error', css.lead)}>
                <Fault fault={finding.fault} />
              </p>
              <p>{words.afterFailure}</p>
            </>
          )}
          <h3>{words.yourself}</h3>
          <p>{words.howToVerify}</p>
          <code dir="ltr">{`beetle verify ${link ?? urlOf(roomPath(code))}`}</code>
          <div class={css.links}>
            <a class="button" href={transcriptUrl(code)} download={`beetle-${code}.json`}>
              {words.download}
            </a>
            {!atDice && (
              <Link to={replayPath(code, game)} class="button">
                {words.replay}
              </Link>
            )}
          </div>
          <Details finding={finding} />
        </div>
      </Dialog>
    </div>
  );
}

function Passed({ seed, tally, involvement, commits, outdated }: Pass & { outdated?: boolean }) {
  const { view } = useRoom();
  const { state } = view;
  const atDice = state?.kind === 'dice';
  const throws = (count: number) =>
    outdated ? words.matchedEarlier : words.matchedThrows({ count });
  return (
    <>
      <p class={css.lead}>
        {atDice ? throws(state.throws + state.shakes) : words.matched({ count: tally.rolls })}
      </p>
      {state?.kind === 'drive' && state.view && <p>{words.ownTable}</p>}
      {playersIn(view).some(({ paper }) => paper) && <p>{words.rolledOnly}</p>}
      {seed === null ? (
        <>
          <p>{words.envelope}</p>
          <p>{words.involvement[involvement]}</p>
          <p>{words.limits}</p>
        </>
      ) : (
        <p>{words.seeded({ seed })}</p>
      )}
      {tally.rolls > 0 && (
        <>
          {atDice && tally.game > 1 && <p>{words.charted({ count: tally.rolls })}</p>}
          <FaceChart counts={tally.faces} />
          {commits.length > 0 && <SwingChart commits={commits} game={tally.game} />}
        </>
      )}
    </>
  );
}

function Details({ finding }: Pick<ReportProps, 'finding'>) {
  const { evidenceLog } = useRoom();
  // A seed fixes the dice by itself, and the secrets play no part.
  if (finding.status === 'passed' && finding.seed !== null) return null;
  const evidence = evidenceLog.evidence();
  const nonces = evidence?.nonces.map(({ nonce }) => nonce).join(' ');
  const rows = [
    [words.commitment, evidence?.commitment],
    finding.status === 'passed'
      ? [words.secret, finding.secret]
      : [words.refusal, finding.fault.message],
    [words.nonce, nonces || words.none],
  ];
  return (
    <details>
      <summary>{words.details}</summary>
      <dl>
        {rows.map(
          ([term, value]) =>
            value && (
              <div key={term}>
                <dt>{term}</dt>
                <dd>
                  <code dir="ltr">{value}</code>
                </dd>
              </div>
            ),
        )}
      </dl>
    </details>
  );
}
