import {
  DEFAULT_RULES,
  DRIVE_DEFAULTS,
  isTitle,
  MAX_DRIVE_GAMES,
  rulesOf,
  SCORINGS,
  withRules,
} from '@beetle/engine';
import { useState } from 'preact/hooks';
import { artOf } from '../../../art/creatures.ts';
import { print as words } from '../../../i18n/compiled/print.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { classes } from '../../../platform/classes.ts';
import { useTitle } from '../../../platform/title.ts';
import { RulesPicker } from '../../../play/rules/RulesPicker.tsx';
import { knownRooms } from '../../../room/known-rooms.ts';
import { Recall } from '../../../room/Recall.tsx';
import { rulesFromText } from '../../../room/rules-text.ts';
import { CountPicker } from '../../../ui/CountPicker.tsx';
import { HomeLink } from '../../../ui/Link.tsx';
import { cardSheets } from './Card.tsx';
import { PrintButton } from './Page.tsx';
import * as paperCss from './paper.module.css';

function askedFor() {
  const query = new URLSearchParams(location.search);
  const games = Math.floor(Number(query.get('games')));
  return {
    rules: rulesFromText(query.get('rules') ?? '') ?? DEFAULT_RULES,
    scoring: SCORINGS.find((name) => name === query.get('scoring')) ?? DRIVE_DEFAULTS.scoring,
    title: [query.get('title') ?? ''].find(isTitle) ?? '',
    headStart: query.has('headStart'),
    rollAgain: query.has('rollAgain'),
    totalsAtEnd: query.has('totalsAtEnd'),
    games: games >= 1 ? Math.min(games, MAX_DRIVE_GAMES) : DRIVE_DEFAULTS.games,
  };
}

/** A score card to play on with a pencil. It needs no room. */
export function Cards() {
  const [asked, choose] = useState(askedFor);
  const { rules, games } = asked;
  // A drive opens this page in a new tab, which knows only the device's rooms.
  const [[latest]] = useState(knownRooms);
  useTitle(terms.cards);
  return (
    <main class={paperCss.printable}>
      <div class={classes('card', paperCss.options, paperCss.screenOnly)}>
        <h1>{terms.cards}</h1>
        <p>{words.cardsAdvice}</p>
        <RulesPicker
          chosen={rules}
          terms={asked}
          onChoose={(picked) => choose({ ...asked, ...picked })}
        />
        <CountPicker
          label={terms.numberOfGames}
          least={1}
          most={MAX_DRIVE_GAMES}
          chosen={games}
          onChoose={(games) => choose({ ...asked, games })}
        />
        <div class={paperCss.actions}>
          <PrintButton disabled={!artOf(rulesOf(withRules(rules)))} />
          <HomeLink />
        </div>
      </div>
      {cardSheets({ settings: { ...asked, ...withRules(rules) } })}
      {latest && <Recall code={latest.code} />}
    </main>
  );
}
