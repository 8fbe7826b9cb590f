import type { KeptCommand } from '@beetle/client';
import { drawingKey } from '@beetle/engine';
import type { RefusalReason } from '@beetle/protocol';
import { useState } from 'preact/hooks';
import { common } from '../../i18n/compiled/common.ts';
import { unsaved as words } from '../../i18n/compiled/unsaved.ts';
import type { Phrase } from '../../i18n/icu.ts';
import { listed } from '../../i18n/lists.ts';
import { wordRefusal } from '../../i18n/refusal.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { nameOf } from '../Name.tsx';
import type { RefusedDrawing, RoomSession } from '../session.ts';
import { type AnySettings, OPTIONS, wordSettings } from '../setting-words.ts';
import * as css from './Unsaved.module.css';

const SETTINGS = [
  'rules',
  'games',
  'timer',
  'pace',
  'drawing',
  'reactions',
  'teamSeating',
  'totalsAtEnd',
  ...OPTIONS,
] as const;

interface UnsavedProps {
  readonly room: RoomSession;
  /** Why nothing that is kept can be sent. */
  readonly ending?: RefusalReason;
}

interface Item extends Pick<RefusedDrawing, 'refusal' | 'sendAgain' | 'discard'> {
  readonly id: string;
  readonly what: Phrase;
  readonly overtaken?: boolean | undefined;
}

function itemsIn({ room, ending }: UnsavedProps): Item[] {
  const commands = room.unsaved.flatMap((kept) => {
    const { id, refusal = ending } = kept;
    const choices = { sendAgain: () => room.sendAgain(id), discard: () => room.discard(id) };
    return refusal ? { ...kept, ...choices, refusal, what: wordWork(kept) } : [];
  });
  const drawings = room.refusedDrawings.value.map(({ game, seat, ...rest }) => {
    const { state } = room.view;
    const name = <bdi>{state && nameOf(state, seat)}</bdi>;
    return { ...rest, id: drawingKey(game, seat), what: words.drawing({ game, name }) };
  });
  return [...commands, ...drawings];
}

/** What was done on this device and could not be stored. Closing it keeps the list for the next visit. */
export function Unsaved({ room, ending }: UnsavedProps) {
  const [seen, setSeen] = useState<readonly string[]>([]);
  const refused = itemsIn({ room, ending });
  if (refused.every(({ id }) => seen.includes(id))) return null;

  return (
    <Dialog title={words.title} onClose={() => setSeen(refused.map(({ id }) => id))}>
      <ul class={css.list}>
        {refused.map(({ id, what, refusal, overtaken, sendAgain, discard }) => (
          <li key={id}>
            <p class={css.held}>{what}</p>
            <p class="hint">
              {overtaken && !ending ? words.overtaken : wordRefusal(ending ?? refusal)}
            </p>
            {!ending && (
              <button type="button" class="button small" onClick={sendAgain}>
                {overtaken ? words.saveAnyway : common.tryAgain}
              </button>
            )}
            <button type="button" class="button small" onClick={discard}>
              {words.discard}
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

const isolated = (texts: readonly string[]) =>
  listed(texts.map((text) => <bdi key={text}>{text}</bdi>));

function wordWork({ command, names }: KeptCommand): Phrase {
  const name = isolated(names);
  switch (command.type) {
    case 'join':
      return words.join({ name: <bdi>{command.name}</bdi> });
    case 'take-name':
      return words.join({ name });
    case 'rename':
      return words.rename({ name, typed: <bdi>{command.name}</bdi> });
    case 'choose-look':
      return words.look({ name });
    case 'vote':
      return words.vote({ name, game: command.game });
    case 'name-drawing':
      return words.drawingName({ typed: <bdi>{command.name}</bdi>, game: command.game });
    case 'add-paper':
      return words.names({ names: isolated(command.names) });
    case 'keep-together':
      return words.together({ names: name, on: command.on });
    case 'set-team':
      return command.team === null
        ? words.noTeam({ names: name })
        : words.team({ names: name, team: <bdi>{command.team}</bdi> });
    case 'move':
      return words.move({ name, table: command.table });
    case 'score':
      return (command.total ? words.total : words.score)({
        name,
        game: command.game,
        points: command.points ?? '–',
      });
    case 'correct-call':
      return command.seat === undefined
        ? words.noWinner({ game: command.game })
        : words.winner({ name, game: command.game });
    case 'write':
      return words.points({
        name,
        row: command.row + 1,
        points: <bdi dir="ltr">{command.points ?? '–'}</bdi>,
      });
    case 'name-row':
      return words.row({ typed: <bdi>{command.label}</bdi> });
    case 'give-award': {
      const title = <bdi>{command.title}</bdi>;
      return command.seats.length > 0
        ? words.award({ title, names: name })
        : words.noAward({ title });
    }
    case 'configure': {
      if ('turns' in command) return words.way;
      const rules = typeof command.rules === 'object' ? 'house' : command.rules;
      const told = wordSettings({ ...command, rules } as AnySettings, SETTINGS);
      return words.settings({ settings: isolated([command.title ?? [], told].flat()) });
    }
  }
}
