import {
  countOf,
  type DriveGame,
  FACES,
  fullSizeOf,
  isRolling,
  type Player,
  playsOnPaper,
  type RuleSet,
  rulesOf,
  sizeOf,
} from '@beetle/engine';
import { FramedBeetle } from '../../../art/Beetle.tsx';
import { Die } from '../../../art/Die.tsx';
import { lookClass, useApart } from '../../../art/look.ts';
import { projector as words } from '../../../i18n/compiled/projector.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { creatureWords } from '../../../i18n/creature.ts';
import { classes } from '../../../platform/classes.ts';
import { Name } from '../../../room/Name.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import type { DriveGameProps } from '../props.ts';
import * as css from './Race.module.css';

const LANES = 6;

/** A player who lacks no more parts than this lights up. */
const NEARLY = 2;

const wantsOf = (rules: RuleSet, { parts }: Player) =>
  FACES.map((face) => ({
    face,
    count: rules[face].count - countOf(parts, rules[face].part),
  })).filter(({ count }) => count > 0);

/** Of two who lack as many parts, the one who needs a greater variety of faces is likelier to win. */
function leadersOf(game: DriveGame) {
  const rules = rulesOf(game);
  const racers = game.tables.flatMap(({ players }, index) =>
    players.filter(isRolling).map((player) => ({
      player,
      table: index + 1,
      size: sizeOf(player.parts),
      needs: wantsOf(rules, player),
    })),
  );
  return racers.sort((a, b) => b.size - a.size || b.needs.length - a.needs.length).slice(0, LANES);
}

/** The leading beetles, each crawling along its lane towards the line, and overtaking. */
export function Race({ state, game }: DriveGameProps) {
  const rules = rulesOf(game);
  const full = fullSizeOf(rules);
  const leaders = leadersOf(game);
  const players = game.tables.flatMap((table) => table.players);
  const onPaper = players.filter((player) => playsOnPaper(player) && !player.out).length;
  useApart(leaders.map(({ player }) => player.seat));
  return (
    <div class={css.race} style={{ '--lanes': Math.max(leaders.length + Math.sign(onPaper), 3) }}>
      <ol aria-label={creatureWords(rules).closest}>
        {leaders.map(({ player: { seat, parts }, table, size, needs }, place) => (
          <li
            key={seat}
            class={classes(css.lane, lookClass(seat), full - size <= NEARLY && css.nearly)}
            style={{ '--place': place, '--done': size / full }}
          >
            <p class={css.who}>
              <Name state={state} seat={seat} /> <small>{terms.table({ number: table })}</small>
            </p>
            <div class={css.track}>
              <FramedBeetle rules={rules} parts={parts} seat={seat} />
            </div>
            <div class={css.left}>
              <strong>{words.toGo({ count: full - size })}</strong>
              {full - size <= NEARLY + 1 && (
                <ul aria-label={words.needs}>
                  {needs.map(({ face, count }) => (
                    <li key={face}>
                      <Die face={face} label={words.need({ face, count })} />
                    </li>
                  ))}
                </ul>
              )}
            </div>
          </li>
        ))}
      </ol>
      {onPaper > 0 && (
        <p class={classes(css.lane, css.paper)} style={{ '--place': leaders.length }}>
          <Icon name="pencil" />
          <span>
            <strong>{words.onPaper({ count: onPaper })}</strong> {words.listenOut}
          </span>
        </p>
      )}
    </div>
  );
}
