import { creatureOf, rulesOf, withRules } from '@beetle/engine';
import { useLayoutEffect, useState } from 'preact/hooks';
import { houseRules as words } from '../../i18n/compiled/houseRules.ts';
import { SettingsInForce } from '../../play/lobby/SettingsInForce.tsx';
import { Rules } from '../../play/rules/Rules.tsx';
import { keepRules, keptRules } from '../../room/kept-rules.ts';
import { type Picked, pickedFromQuery } from '../../room/rules-link.ts';
import { isLittleOnes } from '../../room/rules-name.ts';
import { ErrorLine } from '../../ui/Message.tsx';
import * as css from './SentRules.module.css';

/** The rules that a link has brought. Any room opened from here has them, and a device with none of its own keeps them. */
export function SentRules({ onChoose }: { readonly onChoose: (picked: Picked) => void }) {
  const [picked] = useState(() => pickedFromQuery(location.search));
  useLayoutEffect(() => {
    if (!picked) return;
    const { rules } = picked;
    if (typeof rules !== 'string' && !isLittleOnes(rules) && !keptRules(creatureOf(rules)))
      keepRules(rules);
    onChoose(picked);
  }, []);
  if (!picked) return <ErrorLine>{words.badLink}</ErrorLine>;
  const settings = { ...picked, ...withRules(picked.rules) };
  return (
    <section class={css.sentRules}>
      <h2>{words.sent}</h2>
      <Rules rules={rulesOf(settings)} />
      <SettingsInForce settings={settings} />
    </section>
  );
}
