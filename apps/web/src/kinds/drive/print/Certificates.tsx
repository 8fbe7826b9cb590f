import {
  bestDrawn,
  type DriveState,
  type OwnAward,
  type SeatId,
  standingsOf,
  type TeamStanding,
} from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { lookClass } from '../../../art/look.ts';
import { awards } from '../../../i18n/compiled/awards.ts';
import { print as words } from '../../../i18n/compiled/print.ts';
import { standings as standingsWords } from '../../../i18n/compiled/standings.ts';
import { teams } from '../../../i18n/compiled/teams.ts';
import { dateOf } from '../../../i18n/date.ts';
import { listed } from '../../../i18n/lists.ts';
import { classes } from '../../../platform/classes.ts';
import { DrawnBeetle } from '../../../play/drawing/Review.tsx';
import { Portrait } from '../../../play/result/Portrait.tsx';
import { nameOf } from '../../../room/Name.tsx';
import { PLACES, takersOf } from '../awards.ts';
import type { DriveProps } from '../props.ts';
import { earnedBy, isLeadOpen } from '../reasons.ts';
import { teamNames, teamsPlaced } from '../teams/prizes.tsx';
import { earnedByTeam } from '../teams/TeamRow.tsx';
import { WholeName } from '../WholeName.tsx';
import { winnerWords } from '../winner-words.ts';
import * as css from './Certificates.module.css';
import { headingOf } from './heading.ts';
import { Page } from './Page.tsx';
import { playedAt } from './Sheet.tsx';

/** A prize that more than this share is no distinction, and not worth a page each. */
const MOST_BOOBIES = 4;

interface Honour {
  readonly seat: SeatId;
  readonly award: string;
  readonly reason?: string;
  readonly drawing?: { readonly game: number; readonly beetle: SeatId };
}

function honoursOf(state: DriveState, own: readonly OwnAward[]): Honour[] {
  const standings = standingsOf(state);
  const placed = PLACES.flatMap((award) =>
    takersOf(state, award, standings).map((row) => ({
      seat: row.seat,
      award: awards.names[award],
      reason: earnedBy(row, standings),
    })),
  );
  const drawn = (state.settings.drawing && !isLeadOpen(state) ? bestDrawn(state) : []).map(
    ({ seat, votes, game, beetle }) => ({
      seat,
      award: awards.names.drawn,
      reason: standingsWords.bestDrawnReason({ count: votes }),
      drawing: { game, beetle },
    }),
  );
  const boobies = takersOf(state, 'booby', standings).filter(
    (_, __, all) => all.length <= MOST_BOOBIES,
  );
  const last = boobies.map(({ seat }) => ({
    seat,
    award: awards.names.booby,
    reason: standingsWords.boobyReason,
  }));
  const shouted = standings
    .filter(({ wins }) => wins > 0)
    .map(({ seat, wins }) => ({
      seat,
      award: winnerWords(state).shouter,
      reason: standingsWords.gamesWon({ count: wins }),
    }));
  const given = own.flatMap(({ title, seats }) => seats.map((seat) => ({ seat, award: title })));
  return [...placed, ...given, ...drawn, ...last, ...shouted];
}

/** A page for each prize of a drive that is over. */
export const certificatesOf = (state: DriveState, own: readonly OwnAward[]) => [
  ...honoursOf(state, own).map((honour, index) => (
    <Certificate key={`${index} ${honour.seat}`} state={state} {...honour} />
  )),
  ...[awards.names.team, teams.second, teams.third].flatMap((award, index) =>
    teamsPlaced(state, index + 1).map((team) => (
      <TeamCertificate key={`team ${team.id}`} state={state} award={award} team={team} />
    )),
  ),
];

const Certificate = ({ drawing, ...honour }: DriveProps & Honour) => (
  <Frame {...honour}>
    <div class={css.beetle}>
      {drawing ? (
        <DrawnBeetle passed state={honour.state} {...drawing} />
      ) : (
        <Portrait state={honour.state} seat={honour.seat} />
      )}
    </div>
    <p class={css.winner}>
      <WholeName state={honour.state} seat={honour.seat} />
    </p>
  </Frame>
);

/** A whole class would not fit the page. */
const [MOST_PICTURED, MOST_NAMED] = [6, 12];

function TeamCertificate({
  state,
  award,
  team,
}: DriveProps & { award: string; team: TeamStanding }) {
  const { players } = team;
  const names = players.map((seat) => <bdi key={seat}>{nameOf(state, seat)}</bdi>);
  return (
    <Frame state={state} seat={players[0] ?? 1} award={award} reason={earnedByTeam(team)}>
      <div
        class={classes(css.beetle, css.several)}
        style={{ '--columns': players.length === 4 ? 2 : Math.min(players.length, 3) }}
      >
        {players.slice(0, MOST_PICTURED).map((seat) => (
          <Portrait key={seat} state={state} seat={seat} />
        ))}
      </div>
      <p class={css.winner}>{teamNames([team])}</p>
      <p>{names.length > MOST_NAMED ? teams.players({ count: names.length }) : listed(names)}</p>
    </Frame>
  );
}

type FrameProps = DriveProps & Honour & { readonly children: ComponentChildren };

const Frame = ({ state, seat, award, reason, children }: FrameProps) => (
  <Page class={classes(css.certificate, lookClass(seat))}>
    <p dir="auto">{headingOf(state.settings)}</p>
    <h2 dir="auto" style={{ '--letters': award.length }}>
      {award}
    </h2>
    {children}
    {reason && <p>{reason}</p>}
    <footer>
      <span>{dateOf(playedAt(state) ?? 0, 'long')}</span>
      <span>{words.signed}</span>
    </footer>
  </Page>
);
