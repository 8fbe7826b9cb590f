import { nextSeating, RULE_SETS } from '@beetle/engine';
import { Gallery } from '../../components/Gallery.tsx';
import type { DriveProps } from '../../components/props.ts';
import { RulesCard } from '../../components/Rules.tsx';
import { OwnSeat } from '../../play/OwnSeat.tsx';
import { Settings } from '../../play/Settings.tsx';
import { WaitForHost } from '../../play/WaitForHost.tsx';
import { useRoom } from '../../state/room.ts';
import { drive as words } from '../../words/drive.ts';
import { room as roomWords } from '../../words/room.ts';

/** A guest's wait for the first game. */
export function Lobby({ state }: DriveProps) {
  const { code } = useRoom();
  const { settings } = state;
  return (
    <main class="drive">
      <h1 class="unseen">{roomWords.title(code)}</h1>
      <div class="drive-column">
        <OwnSeat state={state} />
        <h2 class="drive-count">{roomWords.here(state.seats.length)}</h2>
        <TablesSoFar state={state} />
      </div>
      <div class="drive-column">
        <RulesCard rules={RULE_SETS[settings.rules]} />
        <p class="card">{words.howItWorks}</p>
        <Settings settings={settings} first={words.games(settings.games)} />
      </div>
      <div class="dock">
        <WaitForHost />
      </div>
    </main>
  );
}

/** The tables at which this device's seats would sit if the game began now. */
export function TablesSoFar({ state }: DriveProps) {
  const { seats } = useRoom().view.you;
  const rules = RULE_SETS[state.settings.rules];
  return (
    <>
      {nextSeating(state).map((table, index) =>
        table.some((seat) => seats.includes(seat)) ? (
          <section key={index} class="table-so-far">
            <h2>{words.tableSoFar(index + 1)}</h2>
            <Gallery lobby={state} rules={rules} exhibits={table.map((seat) => ({ seat }))} />
          </section>
        ) : null,
      )}
    </>
  );
}
