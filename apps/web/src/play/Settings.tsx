import type { PlaySettings, TableSettings } from '@beetle/engine';
import { beetle } from '../words/beetle.ts';
import { table } from '../words/table.ts';

interface SettingsProps {
  readonly settings: PlaySettings & Partial<TableSettings>;
  /** A setting that only this kind of room has, already in words. */
  readonly first?: string;
}

/** The settings in force. One that is off goes unmentioned. */
export function Settings({ settings, first }: SettingsProps) {
  const inForce = [
    first,
    table.rulesInForce(beetle.rulesName(settings.rules)),
    settings.headStart && table.headStart,
    settings.everyoneFinishes && table.everyoneFinishes,
    settings.timer > 0 && table.timer(settings.timer),
    settings.pace > 0 && table.pace(settings.pace),
  ].filter((text) => typeof text === 'string');
  return (
    <ul class="in-force" aria-label={table.settings}>
      {inForce.map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
}
