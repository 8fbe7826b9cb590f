import type { TableSettings } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { beetle } from '../../words/beetle.ts';
import { table } from '../../words/table.ts';

interface SettingsProps {
  readonly settings: TableSettings;
  readonly children?: ComponentChildren;
}

/** The settings in force. One that is off goes unmentioned. */
export function Settings({ settings, children }: SettingsProps) {
  const inForce = [
    table.rulesInForce(beetle.rulesName(settings.rules)),
    settings.headStart && table.headStart,
    settings.everyoneFinishes && table.everyoneFinishes,
    settings.timer > 0 && table.timer(settings.timer),
    settings.pace > 0 && table.pace(settings.pace),
  ].filter((text) => text !== false);
  return (
    <div class="in-force">
      <ul aria-label={table.settings}>
        {inForce.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      {children}
    </div>
  );
}
