import {
  choiceOf,
  creatureOf,
  PROMPTS,
  rulesOf,
  type SomeSettings,
  type TableSettings,
} from '@beetle/engine';
import { useId } from 'preact/hooks';
import { twist as words } from '../../../i18n/compiled/twist.ts';
import { RoomCreature } from '../../../play/rules/RoomCreature.tsx';
import { RulesPicker } from '../../../play/rules/RulesPicker.tsx';
import { useShownSettings } from '../../../play/shown-settings.ts';
import { Row } from '../../../room/menu/Row.tsx';
import { useRoom } from '../../../room/session.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { Radio } from '../../../ui/Radio.tsx';
import type { TableRoomProps } from '../props.ts';
import * as css from './Twist.module.css';

/** For a host: how the next game will differ. Everyone sees each choice as it is made. */
export function Twist({ state, onClose }: TableRoomProps & { onClose(): void }) {
  const room = useRoom();
  const settings = useShownSettings(state.settings);
  const { drawing, prompt, freehand } = settings;
  const creature = creatureOf(rulesOf(settings));
  const set = (changes: SomeSettings) => room.act({ type: 'configure', ...changes });
  return (
    <Dialog title={words.title} onClose={onClose}>
      <div class={css.twist}>
        <RoomCreature settings={state.settings} />
        {drawing && (
          <>
            <Prompts chosen={prompt} onChoose={(prompt) => set({ prompt })} />
            <Row
              icon="pencil"
              label={words.freehand}
              hint={words.freehandHint}
              on={freehand}
              onPress={() => set({ freehand: !freehand })}
            />
          </>
        )}
        {creature !== 'own' && (
          <RulesPicker
            key={creature}
            withoutCreatures
            chosen={choiceOf(settings)}
            terms={settings}
            onChoose={set}
          />
        )}
        <button type="button" class="button primary" onClick={onClose}>
          {words.done}
        </button>
      </div>
    </Dialog>
  );
}

interface PromptsProps {
  readonly chosen: TableSettings['prompt'];
  onChoose(prompt: TableSettings['prompt']): void;
}

function Prompts({ chosen, onChoose }: PromptsProps) {
  const id = useId();
  const others = PROMPTS.filter((prompt) => prompt !== chosen);
  const surprise = () => onChoose(others[Math.floor(Math.random() * others.length)] ?? chosen);
  return (
    <fieldset class={css.prompts}>
      <legend>{words.what}</legend>
      <button type="button" class="button" onClick={surprise}>
        <Icon name="shuffle" />
        {words.surprise}
      </button>
      <p role="status">{chosen !== 'none' && words.prompts[chosen]}</p>
      <div class={css.list}>
        {(['none', ...PROMPTS] as const).map((prompt) => (
          <Radio
            key={prompt}
            name={id}
            checked={prompt === chosen}
            onChange={() => onChoose(prompt)}
          >
            <span>{prompt === 'none' ? words.anything : words.prompts[prompt]}</span>
          </Radio>
        ))}
      </div>
    </fieldset>
  );
}
