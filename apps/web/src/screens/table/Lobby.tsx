import {
  completeParts,
  type DriveState,
  RULE_SETS,
  type SeatId,
  type TableState,
} from '@beetle/engine';
import { Beetle } from '../../art/Beetle.tsx';
import { lookClass } from '../../art/look.ts';
import { Invite } from '../../components/Invite.tsx';
import { JoinForm } from '../../components/JoinForm.tsx';
import { Name } from '../../components/Name.tsx';
import { RulesCard } from '../../components/Rules.tsx';
import { AddPlayer, ComeBack } from '../../components/Seating.tsx';
import { Seats } from '../../components/Seats.tsx';
import { openMenu } from '../../state/menu.ts';
import { useRoom } from '../../state/room.ts';
import { room as words } from '../../words/room.ts';
import { table } from '../../words/table.ts';
import { Settings } from './Settings.tsx';

interface LobbyProps {
  readonly state: TableState;
}

interface SeatProps {
  readonly state: TableState | DriveState;
}

export function Lobby({ state }: LobbyProps) {
  const { code, view } = useRoom();
  const { host } = view.you;
  const rules = RULE_SETS[state.settings.rules];
  // A host's first job is to invite people, and a guest's is to sit down.
  const [first, second] = host ? [Invite, OwnSeat] : [OwnSeat, Invite];
  return (
    <main class="lobby">
      <h1 class="unseen">{words.title(code)}</h1>
      <div class="lobby-door">
        {[first, second].map((Section) => (
          <Section key={Section} state={state} />
        ))}
      </div>
      <Seats lobby={state} rules={rules} />
      <Settings settings={state.settings} />
      <RulesCard rules={rules} />
      <div class="dock">{host ? <HostControls state={state} /> : <WaitForHost />}</div>
    </main>
  );
}

/** The way to a seat, or a welcome to the one that this device has. */
export function OwnSeat({ state }: SeatProps) {
  const { host, seats, left } = useRoom().view.you;
  const seat = seats[seats.length - 1];
  if (seat === undefined && !left?.length) {
    return <JoinForm state={state} hint={host ? words.hostMayPlay : ''} />;
  }
  return (
    <>
      {seat !== undefined && <Welcome state={state} seat={seat} />}
      <ComeBack lobby={state} />
      <AddPlayer state={state} />
    </>
  );
}

function Welcome({ state, seat }: SeatProps & { readonly seat: SeatId }) {
  const rules = RULE_SETS[state.settings.rules];
  return (
    <div class={`welcome ${lookClass(seat)}`}>
      <Beetle rules={rules} parts={completeParts(rules)} seat={seat} />
      <p>{words.welcome(<Name lobby={state} seat={seat} />)}</p>
    </div>
  );
}

function HostControls({ state }: LobbyProps) {
  const room = useRoom();
  const ready = state.seats.length > 0 && room.canSend('start');
  const start = () => room.act({ type: 'start', game: 1 });
  return (
    <>
      <button type="button" class="button options" onClick={() => openMenu('settings')}>
        {table.options}
      </button>
      <button type="button" class="button primary big" disabled={!ready} onClick={start}>
        {words.start}
      </button>
    </>
  );
}

export function WaitForHost() {
  const { presence, you } = useRoom().view;
  if (you.seats.length === 0) return null;
  return (
    <p class="aside">{presence?.host.online === false ? words.hostAway : words.waitForHost}</p>
  );
}
