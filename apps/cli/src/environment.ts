import { EXIT_USAGE, Failure } from './failure.ts';

/** Compose files and unit files often set a variable to nothing, and mean its default. */
export function unsetEmptyVariables(): void {
  for (const [name, value] of Object.entries(process.env)) {
    if (name.startsWith('BEETLE_') && value?.trim() === '') delete process.env[name];
  }
}

/** Commander would take any value for yes, "0" and "false" included. */
export function isSwitchedOn(variable: string): boolean {
  const value = (process.env[variable] ?? '0').trim();
  if (/^(1|true|yes|on)$/i.test(value)) return true;
  if (/^(0|false|no|off)$/i.test(value)) return false;
  throw new Failure(`${variable} must be 1 or 0.`, EXIT_USAGE);
}

/** It is no flag, as other users of the computer can read those. */
export function readControlKey(): string | undefined {
  const key = process.env.BEETLE_CONTROL_KEY?.trim();
  if (key === undefined || /^[ -~]+$/.test(key)) return key;
  throw new Failure('BEETLE_CONTROL_KEY goes in a header, so it must be plain ASCII.', EXIT_USAGE);
}
