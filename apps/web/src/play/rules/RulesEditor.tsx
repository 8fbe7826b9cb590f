import {
  type Creature,
  creatureOf,
  FACES,
  type Face,
  headStartOf,
  labelFlawsIn,
  OddsTable,
  type RuleSet,
  type RulesChoice,
  rowsOf,
  rulesIn,
  stuckFaceIn,
} from '@beetle/engine';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { lookClass, lookOf } from '../../art/look.ts';
import { WholeBeetle } from '../../art/WholeBeetle.tsx';
import { houseRules as words } from '../../i18n/compiled/houseRules.ts';
import { HOME_PATH } from '../../navigation/paths.ts';
import { classes } from '../../platform/classes.ts';
import { useCopy } from '../../platform/clipboard.ts';
import { useShareLink } from '../../room/inviting/network.ts';
import { keptRules } from '../../room/kept-rules.ts';
import { pickedToQuery, type Ways } from '../../room/rules-link.ts';
import { isSameRules } from '../../room/rules-text.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { lazyPart } from '../../ui/lazy.tsx';
import { ErrorLine } from '../../ui/Message.tsx';
import { useDraft } from './draft.ts';
import { EditorRow } from './EditorRow.tsx';
import * as css from './editor.module.css';
import { NameBox, wordFlaw } from './LabelBox.tsx';

const PartPicture = lazyPart(async () => (await import('./PartPicture.tsx')).PartPicture);

const PLAYERS = 4;
const PREVIEW_SEAT = 6;

export interface RulesEditorProps {
  readonly creature: Creature;
  /** The rules in use, which may be another creature's. */
  readonly chosen: RulesChoice;
  readonly terms: Ways;
  /** It is given only rules that can be played. */
  onChoose(rules: RuleSet): void;
  onClose(): void;
}

/** Six rows to change, under the creature that they make and how long it will take. */
export function RulesEditor({ creature, chosen, terms, onChoose, onClose }: RulesEditorProps) {
  const draft = useDraft(creature, chosen, onChoose);
  const { rules } = draft;
  const editor = useRef<HTMLDivElement>(null);
  const done = useRef<HTMLButtonElement>(null);
  const [refused, setRefused] = useState(false);
  const [drawn, setDrawn] = useState<Face | null>(null);
  const lastDrawn = useRef(drawn);
  useLayoutEffect(() => {
    editor.current?.querySelector<HTMLElement>(`[data-picture="${lastDrawn.current}"]`)?.focus();
    lastDrawn.current = drawn;
  }, [drawn]);
  const [stuck, flaws] = [stuckFaceIn(rules), labelFlawsIn(rules)];
  const fault = flaws[0] ? wordFlaw(flaws[0]) : stuck && words.notDone({ face: stuck });
  // A box is not wrong for being empty until its turn has been passed over.
  const shown = flaws.filter((flaw) => refused || flaw.fault !== 'blank');
  const flawAt = (face: number | null) => shown.find((flaw) => flaw.face === face);
  function finish() {
    if (draft.settle()) return onClose();
    setRefused(true);
    const boxes = editor.current?.querySelectorAll<HTMLElement>('input[type=text]');
    if (flaws[0]) boxes?.[flaws[0].face ?? 0]?.focus();
  }
  function undo() {
    draft.drop();
    setRefused(false);
    done.current?.focus();
  }
  if (drawn) {
    const look = lookOf(PREVIEW_SEAT);
    return (
      <div class={lookClass(PREVIEW_SEAT)}>
        <PartPicture draft={draft} face={drawn} look={look} onDone={() => setDrawn(null)} />
      </div>
    );
  }
  return (
    <div ref={editor} class={classes(css.editor, lookClass(PREVIEW_SEAT))}>
      <Preview rules={rules} terms={terms} />
      {creature === 'own' && <NameBox draft={draft} flaw={flawAt(null)} />}
      {FACES.map((face) => (
        <EditorRow
          key={face}
          draft={draft}
          face={face}
          isStuck={face === stuck}
          flaw={flawAt(face)}
          onDraw={() => setDrawn(face)}
        />
      ))}
      {!fault && <Share rules={rules === rulesIn(chosen) ? chosen : rules} terms={terms} />}
      <ErrorLine>{refused && fault}</ErrorLine>
      <button ref={done} type="button" class="button" onClick={finish}>
        {words.done}
      </button>
      {refused && fault && (
        <button type="button" class="button quiet" onClick={undo}>
          {words.undo}
        </button>
      )}
    </div>
  );
}

interface PreviewProps {
  readonly rules: RuleSet;
  readonly terms: Ways;
}

function Preview({ rules, terms: { headStart, rollAgain } }: PreviewProps) {
  const stuck = stuckFaceIn(rules);
  const order = JSON.stringify(rowsOf(rules), ['part', 'count', 'needs']);
  const turns = useMemo(() => {
    const starts = Array(PLAYERS).fill(headStart ? headStartOf(rules) : {});
    return stuck ? 0 : Math.round(new OddsTable(rules, rollAgain).oddsOf(starts).meanTurns);
  }, [order, headStart, rollAgain]);
  const isBlank = labelFlawsIn(rules).some(({ fault }) => fault === 'blank');
  const news = isBlank ? words.own.incomplete : words.length({ turns, players: PLAYERS });
  return (
    <div class={css.preview}>
      <WholeBeetle still rules={rules} seat={PREVIEW_SEAT} />
      <p role="status" class={classes(stuck && 'error')}>
        {stuck ? words.stuck({ face: stuck }) : news}
      </p>
    </div>
  );
}

function Share({ rules, terms }: { readonly rules: RulesChoice; readonly terms: Ways }) {
  const { shown, copied, copy } = useCopy();
  const link = useShareLink(`${HOME_PATH}?${pickedToQuery({ ...terms, rules })}`);
  const own = keptRules(creatureOf(rulesIn(rules)));
  if (!link) return null;
  return (
    <div class={css.share}>
      <p class="hint">{own && isSameRules(own, rules) ? words.kept : words.share}</p>
      <p class="room-link" translate={false} ref={shown}>
        {link}
      </p>
      <CopyButton copied={copied} onClick={copy} />
    </div>
  );
}
