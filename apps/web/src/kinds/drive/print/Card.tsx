import { type DriveSettings, fullScoreOf, headStartOf, PARTS, rulesOf } from '@beetle/engine';
import { WholeBeetle } from '../../../art/WholeBeetle.tsx';
import { print as words } from '../../../i18n/compiled/print.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { creatureWords, partWords } from '../../../i18n/creature.ts';
import { sentences } from '../../../i18n/lists.ts';
import { classes } from '../../../platform/classes.ts';
import { Rules } from '../../../play/rules/Rules.tsx';
import * as css from './Card.module.css';
import { gamesBySheet } from './games.ts';
import { headingOf } from './heading.ts';
import { Page } from './Page.tsx';

/** With more on one sheet, a box is too small to draw in. */
const MOST_ON_A_SHEET = 24;

type Terms = Pick<
  DriveSettings,
  'rules' | 'house' | 'games' | 'scoring' | 'headStart' | 'rollAgain' | 'title' | 'totalsAtEnd'
>;

interface CardProps {
  readonly settings: Terms;
  /** Whose card it is, if that is known, and where they sit first. */
  readonly player?:
    | { readonly seat: number; readonly name: string; readonly table: number }
    | undefined;
}

/** The sheets of one player's score card. A long drive's games are shared evenly between several. */
export const cardSheets = ({ settings, player }: CardProps, key = '') =>
  gamesBySheet(settings.games, MOST_ON_A_SHEET).map((games) => (
    <Sheet key={`${key} ${games[0]}`} settings={settings} player={player} games={games} />
  ));

function Sheet({ settings, player, games }: CardProps & { readonly games: readonly number[] }) {
  const rules = rulesOf(settings);
  return (
    <Page class={css.blankCard}>
      <header>
        <WholeBeetle class={css.beetle} still rules={rules} seat={player?.seat ?? 1} />
        <h2 dir="auto">{headingOf(settings)}</h2>
        {player ? (
          <p class={css.player}>
            {words.startsAt({
              name: (
                <b>
                  <bdi>{player.name}</bdi>
                </b>
              ),
              table: player.table,
            })}
          </p>
        ) : (
          <p class={css.blank}>{words.name}</p>
        )}
      </header>
      <Rules rules={rules} />
      <HowTo settings={settings} />
      <ol style={{ '--columns': Math.ceil(Math.sqrt(games.length)) }}>
        {games.map((game) => (
          <li key={game}>
            <b>{terms.game({ number: game })}</b>
            <span class={css.blank}>{words.score}</span>
          </li>
        ))}
      </ol>
      <p class={classes(css.blank, css.total)}>{words.total}</p>
    </Page>
  );
}

/** How to play and how to score, in a few sentences. */
export function HowTo({ settings }: Pick<CardProps, 'settings'>) {
  const { scoring, headStart, rollAgain, totalsAtEnd } = settings;
  const rules = rulesOf(settings);
  const first = PARTS.find((part) => headStartOf(rules)[part]);
  const creature = creatureWords(rules);
  const scores = {
    parts: creature.scoreByParts,
    faces: creature.scoreByFaces,
    wins: words.scoring.wins,
  };
  return (
    <p>
      {sentences(
        creature.howTo,
        headStart &&
          first &&
          words.headStart({ part: partWords(rules, first).amount({ count: 1 }) }),
        rollAgain && words.rollAgain,
        scores[scoring]({ full: fullScoreOf(settings) }),
        totalsAtEnd && scoring !== 'wins' && words.addUp,
      )}
    </p>
  );
}
