import { anySeatOf, playsBeetle, type RoomState, type SeatId, sumOf } from '@beetle/engine';
import { menu as words } from '../../i18n/compiled/menu.ts';
import type { Phrase } from '../../i18n/icu.ts';
import { sentences } from '../../i18n/lists.ts';
import type { Question } from '../../ui/Confirm.tsx';
import { seatLinkPage } from '../private-links/PrivateLink.tsx';
import { confirmPage } from './confirm.tsx';
import { mayTakeSeat, type Page, useMenu } from './context.ts';
import { Group, PageRow } from './Row.tsx';
import { SeatList } from './SeatList.tsx';
import { seatName } from './seat.tsx';

/** What a hand-back would leave its player with, once there is a score to speak of. */
function outcomeOf(state: RoomState, seat: SeatId, to: SeatId): Phrase {
  if (!playsBeetle(state) || !state.game) return null;
  const wins = (state.wins[seat] ?? 0) + (state.wins[to] ?? 0);
  const games = state.kind === 'drive' ? state.results.map(({ scores }) => scores) : null;
  const points = sumOf(games?.map((scores) => scores[to] ?? scores[seat] ?? 0) ?? []);
  return sentences(
    games ? words.askHandBack.points({ points, wins }) : words.askHandBack.wins({ wins }),
    games?.some((scores) => seat in scores && to in scores) &&
      words.askHandBack.overlaps({ newName: seatName(state, to) }),
    state.phase === 'playing' && words.askHandBack.playing,
  );
}

function questionOf(state: RoomState, seat: SeatId, to: SeatId): Question {
  const { title, detail, undo, yes, no } = words.askHandBack;
  const names = { name: seatName(state, seat), newName: seatName(state, to) };
  const outcome = outcomeOf(state, seat, to);
  return { title: title(names), detail: sentences(detail(names), outcome, undo), yes, no };
}

const confirmHandBack = (seat: SeatId, to: SeatId): Page =>
  confirmPage({
    question: ({ state }) => questionOf(state, seat, to),
    command: { type: 'hand-back', seat, to },
    allowed: (now) => anySeatOf(now.state, to) !== undefined && mayTakeSeat(to)(now),
    closes: true,
  });

function HandBack({ seat }: { readonly seat: SeatId }) {
  const { go, ...now } = useMenu();
  const { state } = now;
  const later = [...state.seats, ...state.left].filter(
    ({ id, computer, paper, held }) =>
      id > seat && !computer && (held || !paper) && mayTakeSeat(id)(now),
  );
  return (
    <>
      <PageRow
        icon="phone"
        label={words.sendLink}
        hint={words.sendLinkHint}
        to={seatLinkPage(seat)}
      />
      <Group title={words.cameBackAs}>
        {later.length === 0 && <p class="hint">{words.nobodyNewer}</p>}
        <SeatList
          seats={later.sort((a, b) => b.id - a.id)}
          onChoose={(to) => go(confirmHandBack(seat, to))}
        />
      </Group>
    </>
  );
}

/** For someone whose device has lost its seat. */
export const handBackPage = (seat: SeatId): Page => ({
  title: ({ state }) => words.handBackTitle({ name: seatName(state, seat) }),
  allowed: mayTakeSeat(seat),
  Body: () => <HandBack seat={seat} />,
});
