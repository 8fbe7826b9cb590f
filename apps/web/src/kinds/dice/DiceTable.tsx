import type { BaseState, Throw } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { DiceCheck } from '../../fairness/DiceCheck.tsx';
import { dice as words } from '../../i18n/compiled/dice.ts';
import { countHere } from '../../room/HeadCount.tsx';
import { Name } from '../../room/Name.tsx';
import { RoomContext } from '../../room/session.ts';
import { Announcer } from './Announcer.tsx';
import * as css from './DiceTable.module.css';
import { Faces, History } from './History.tsx';
import { type Pane, Panel, type PaneSwitch, Panes } from './Panes.tsx';

export interface DiceTableProps {
  readonly history: readonly Throw[];
  /** Absent where there is no room. */
  readonly state?: BaseState;
  /** The dice, or the cups. */
  readonly tray: ComponentChildren;
  readonly pad?: ComponentChildren;
  /** Whether a large screen gives the pad a place of its own. */
  readonly keepsScore?: boolean;
  readonly people?: ComponentChildren;
  readonly check?: DiceCheck | undefined;
  /** Goes above the throws in the history. */
  readonly earlier?: ComponentChildren;
  /** What a small screen shows until the person chooses. */
  readonly opening?: Pane;
  /** What there is to do, under the tray. */
  readonly controls?: (panes: PaneSwitch) => ComponentChildren;
}

/** The whole screen, alike for a player, a projector and someone alone. */
export function DiceTable(props: DiceTableProps) {
  const { history, state, tray, pad, keepsScore, people, check, earlier, opening = 'tray' } = props;
  const room = useContext(RoomContext);
  const [last] = history;
  const [chosen, choose] = useState<Pane | null>(null);
  const pane = (chosen === 'pad' && !pad ? null : chosen) ?? opening;
  const name = state && last && <Name state={state} seat={last.seat} />;
  const padPanel = pad && (
    <Panel class={css.pad} label={words.pad}>
      {pad}
    </Panel>
  );

  return (
    <main class={css.table} data-showing={pane} data-scoring={keepsScore || undefined}>
      <h1 class="unseen">{state ? words.table : words.alone}</h1>
      <Panes
        shown={pane}
        hasPad={!!pad}
        here={room && state ? countHere(room.view, state) : undefined}
        check={check?.label}
        onChoose={choose}
      />
      <div class={css.tray}>{tray}</div>
      <div class={css.actions}>
        {last && pane !== 'tray' && (
          <p class={css.glimpse} data-glimpse>
            {name}
            <Faces thrown={last} />
          </p>
        )}
        {check?.alarm}
        {props.controls?.({ inView: (chosen ?? 'tray') === 'tray', choose })}
      </div>
      {keepsScore && <div class={css.scores}>{padPanel}</div>}
      <div class={css.panels}>
        {people && (
          <Panel class={css.people} label={words.people}>
            {people}
          </Panel>
        )}
        <Panel class={css.history} label={words.history}>
          {earlier}
          <History history={history} state={state} />
        </Panel>
        {!keepsScore && padPanel}
        {check && (
          <Panel class={css.check} label={words.check}>
            {check.pane}
          </Panel>
        )}
      </div>
      <Announcer last={last} name={name} />
    </main>
  );
}
