import { DEFAULT_DICE } from '@beetle/engine';
import { useEffect, useState } from 'preact/hooks';
import { dice as words } from '../../i18n/compiled/dice.ts';
import { useAwake } from '../../platform/awake.ts';
import { storage } from '../../platform/storage.ts';
import { useTitle } from '../../platform/title.ts';
import * as pageCss from '../../room/page.module.css';
import { RecallToLastRoom } from '../../room/Recall.tsx';
import { Brand } from '../../ui/Brand.tsx';
import { MuteButton } from '../../ui/MuteButton.tsx';
import { Controls } from './Controls.tsx';
import { DiceTable } from './DiceTable.tsx';
import { useHolds, withHold } from './holds.ts';
import { type Kept, readKept } from './kept.ts';
import { lastThrowIn, Tray } from './Tray.tsx';
import { type Order, SOLO_SEAT, throwAlone } from './throws.ts';
import { Company } from './ways/Company.tsx';

const KEY = 'dice';

const recall = (): Kept => readKept(storage.get(KEY));

/** The tray alone. Once it has loaded, only sharing it needs the server. */
export function SoloDice() {
  const [{ history, held }, setKept] = useState(recall);
  useEffect(() => storage.watch(KEY, () => setKept(recall())), []);
  const count = history[0]?.faces.length ?? DEFAULT_DICE;
  /** It changes what the device has now, since a tab that was asleep has not heard of another's throws. */
  function keep(change: (now: Kept) => Kept) {
    const kept = change(recall());
    storage.set(KEY, JSON.stringify(kept));
    setKept(kept);
  }
  const onThrow = (order: Order) =>
    keep((now) => ({ history: throwAlone(now.history, order, history[0]), held: order.hold }));
  const holds = useHolds(history[0], held, (index, on) =>
    keep((now) =>
      now.history[0]?.n === history[0]?.n ? { ...now, held: withHold(now.held, [index], on) } : now,
    ),
  );
  const dice = { count, history, held };
  useTitle(words.alone);
  useAwake();
  return (
    <div class={pageCss.room}>
      <header class={pageCss.topBar}>
        <Brand />
        <MuteButton />
      </header>
      <RecallToLastRoom />
      <DiceTable
        history={history}
        tray={<Tray dice={dice} heading={lastThrowIn(dice, words.youThrew)} holds={holds} />}
        controls={(panes) => (
          <>
            <Company count={count} />
            <Controls
              seat={SOLO_SEAT}
              count={count}
              held={held}
              ready
              panes={panes}
              onThrow={onThrow}
            />
          </>
        )}
      />
    </div>
  );
}
