import type { TableSettings } from '@beetle/engine';
import { beetle } from '../../words/beetle.ts';
import { table } from '../../words/table.ts';

/** The settings in force. One that is off goes unmentioned. */
export function Settings({ settings }: { readonly settings: TableSettings }) {
  const inForce = [
    table.rulesInForce(beetle.rulesName(settings.rules)),
    settings.headStart && table.headStart,
    settings.everyoneFinishes && table.everyoneFinishes,
    settings.timer > 0 && table.timer(settings.timer),
    settings.pace > 0 && table.pace(settings.pace),
  ].filter((text) => text !== false);
  return (
    <ul class="in-force" aria-label={table.settings}>
      {inForce.map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
}
