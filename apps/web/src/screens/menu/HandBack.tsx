import { type SeatId, seatOf } from '@beetle/engine';
import { menu as words } from '../../words/menu.ts';
import { confirmPage } from './confirm.tsx';
import { forHosts, type Page, useMenu } from './context.ts';
import { seatLinkPage } from './PrivateLink.tsx';
import { Group, PageRow } from './rows.tsx';
import { SeatList } from './SeatList.tsx';
import { seatName } from './seat.tsx';

function HandBack({ seat }: { readonly seat: SeatId }) {
  const { state } = useMenu();
  const later = state.seats.filter(({ id, computer }) => id > seat && !computer);
  const confirm = (to: SeatId) =>
    confirmPage({
      question: words.askHandBack(seatName(state, seat), seatName(state, to)),
      command: { type: 'hand-back', seat, to },
      allowed: (now) => seatOf(now.state, to) !== undefined,
      closes: true,
    });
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
        <SeatList seats={later.sort((a, b) => b.id - a.id)} pageFor={confirm} />
      </Group>
    </>
  );
}

/** For someone whose device has lost its seat. */
export const handBackPage = (seat: SeatId): Page => ({
  title: ({ state }) => words.handBackTitle(seatName(state, seat)),
  allowed: forHosts,
  Body: () => <HandBack seat={seat} />,
});
