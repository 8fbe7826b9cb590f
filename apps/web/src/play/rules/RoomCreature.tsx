import { choiceOf, type PlaySettings, type RulesChoice, rulesOf } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { beetle as words } from '../../i18n/compiled/beetle.ts';
import { useRoom } from '../../room/session.ts';
import { lazyPart } from '../../ui/lazy.tsx';
import { useShownSettings } from '../shown-settings.ts';
import { CreaturePicker } from './CreaturePicker.tsx';

const OwnDialog = lazyPart(async () => (await import('./OwnDialog.tsx')).OwnDialog);

/** For a host: the creature of the room's next game, and the way to make an own one. */
export function RoomCreature({ settings: stored }: { readonly settings: PlaySettings }) {
  const room = useRoom();
  const settings = useShownSettings(stored);
  const [making, make] = useState(false);
  const chosen = choiceOf(settings);
  const choose = (rules: RulesChoice) => room.act({ type: 'configure', rules });
  return (
    <>
      <CreaturePicker
        chosen={chosen}
        making={making ? 'own' : null}
        onChoose={choose}
        onMakeOwn={() => make(true)}
      />
      {rulesOf(settings).creature === 'own' && (
        <button type="button" class="button quiet" onClick={() => make(true)}>
          {words.changeOwn}
        </button>
      )}
      {making && (
        <OwnDialog chosen={chosen} terms={settings} onChoose={choose} onClose={() => make(false)} />
      )}
    </>
  );
}
