import {
  isFinal,
  isOver,
  isScoring,
  isSkipped,
  type ResultLine,
  resultLinesOf,
  untypedGamesOf,
} from '@beetle/engine';
import { useState } from 'preact/hooks';
import { lookClass } from '../../../art/look.ts';
import { awards } from '../../../i18n/compiled/awards.ts';
import { drive as words } from '../../../i18n/compiled/drive.ts';
import { paper } from '../../../i18n/compiled/paper.ts';
import { table } from '../../../i18n/compiled/table.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { sentences } from '../../../i18n/lists.ts';
import { classes } from '../../../platform/classes.ts';
import { WaitForHost } from '../../../play/lobby/WaitForHost.tsx';
import { NextRules } from '../../../play/result/NextRules.tsx';
import { Name } from '../../../room/Name.tsx';
import { useRoom } from '../../../room/session.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { slideOf } from '../awards.ts';
import { Ceremony } from '../desk/Ceremony.tsx';
import * as layoutCss from '../layout.module.css';
import { MainAction } from '../MainAction.tsx';
import { Outcome } from '../Outcome.tsx';
import { OwnPrizes } from '../Prizes.tsx';
import { Collecting } from '../paper/Collecting.tsx';
import { roundIn } from '../paper/cards.ts';
import { HelperSheet } from '../paper/HelperSheet.tsx';
import { TableScores } from '../paper/TableScores.tsx';
import { useHushed } from '../prize-giving.ts';
import type { DriveGameProps, DriveProps } from '../props.ts';
import { owedNotice } from '../reasons.ts';
import { Scores } from '../Scores.tsx';
import { SlideName } from '../SlideName.tsx';
import { SplitGroups } from '../SplitGroups.tsx';
import { WayIn } from '../WayIn.tsx';
import { Directions } from './Directions.tsx';
import * as css from './Interval.module.css';

/** After a game: who won it, where to sit next or how the drive ended, and the scores. */
export function Interval({ state, game }: DriveGameProps) {
  const { view } = useRoom();
  const { you, presence } = view;
  const [peeking, peek] = useState(false);
  const { host, scorer, seats, left = [] } = you;
  const over = isOver(state);
  const scoring = isScoring(state);
  const hushed = useHushed(state) && !peeking;
  const slide = hushed && slideOf(state);
  const standings = scoring || hushed ? [] : resultLinesOf(state);
  const own = standings.filter(({ seat }) => seats.includes(seat) || left.includes(seat));
  return (
    <main class={layoutCss.drive}>
      {host && <Collecting state={state} />}
      {!host && scorer && roundIn(state) && <HelperSheet state={state} />}
      <div class={layoutCss.column}>
        {host && isFinal(state) && !!presence?.watching && <Ceremony state={state} />}
        {!over && !scoring && seats.length > 0 && <Directions state={state} game={game} />}
        {!host && !scorer && <TableScores state={state} />}
        {over &&
          own.map(
            ({ seat, rank }) =>
              rank && (
                <p key={seat} class={classes('card', layoutCss.notice)}>
                  {table.came({ name: <Name state={state} seat={seat} />, place: rank })}
                </p>
              ),
          )}
        <Outcome state={state} game={game} />
        {scoring && (
          <p class={classes('card', layoutCss.notice)}>
            {sentences(paper.stayPut, owedNotice(state))}
          </p>
        )}
        {host && <SplitGroups state={state} />}
        {!over && seats.length === 0 && <WayIn state={state} />}
      </div>
      <div class={layoutCss.column}>
        {own.map((row) => (
          <ScoreCard key={row.seat} state={state} standing={row} of={standings.length} />
        ))}
        {slide && (
          <div class="prompt">
            <div>
              <p>{awards.lookUp}</p>
              <p role="status">
                {slide.award !== 'none' && awards.showing({ award: <SlideName {...slide} /> })}
              </p>
            </div>
            <button type="button" class="button" onClick={() => peek(true)}>
              {awards.peek}
            </button>
          </div>
        )}
        {hushed && <OwnPrizes state={state} />}
        {!scoring && !hushed && <Scores state={state} />}
        {!over && seats.length > 0 && <WayIn state={state} />}
        {!over && !host && seats.length > 0 && <NextRules state={state} />}
        {!over && !host && <WaitForHost />}
      </div>
      <div class="dock">{host && <MainAction state={state} />}</div>
    </main>
  );
}

interface ScoreCardProps extends DriveProps {
  readonly standing: ResultLine;
  /** How many are ranked. */
  readonly of: number;
}

/** One player's points, with a box for every game of the drive. */
function ScoreCard({ state, standing, of }: ScoreCardProps) {
  const { seat, name, scores, total, rank } = standing;
  const untyped = untypedGamesOf(state, seat);
  const unknown = (game: number) =>
    untyped.includes(game) ? <Icon name="pencil" /> : words.missed;
  const length = Math.max(state.settings.games, scores.length);
  return (
    <section
      class={classes('card', css.ownScores, lookClass(seat))}
      aria-label={words.scoreCard({ name })}
    >
      <h2 class="line">
        <Name state={state} seat={seat} />
        {total !== null && <span>{terms.points({ count: total })}</span>}
        {rank && <strong class="medal">{words.rank({ rank, of })}</strong>}
      </h2>
      <dl>
        {Array.from({ length }, (_, index) => (
          <div key={index} class={classes(state.results[index]?.winner?.seat === seat && css.won)}>
            <dt>{terms.game({ number: index + 1 })}</dt>
            {isSkipped(state, index + 1, seat) ? (
              <dd class={css.skipped}>{paper.skipped}</dd>
            ) : (
              <dd>{scores[index] === null ? unknown(index + 1) : scores[index]}</dd>
            )}
          </div>
        ))}
      </dl>
    </section>
  );
}
