import type { Command } from '@beetle/engine';
import type { Connection, View } from '../connection.ts';

// Typed, since the benchmarks use these too.

/** Resolves with the connection's view as soon as it passes the check. */
export function until(connection: Connection, check: (view: View) => unknown): Promise<View> {
  return new Promise((resolve) => {
    const look = (view: View) => {
      if (!check(view)) return;
      stop();
      resolve(view);
    };
    const stop = connection.subscribe(look);
    look(connection.view);
  });
}

/** Sends a command that the caller relies on. */
export async function must(connection: Connection, command: Command): Promise<void> {
  const outcome = await connection.send(command);
  if (!outcome.ok) throw new Error(`${command.type} was refused: ${outcome.code}`);
}

/** Makes `count` things, fifty at a time. */
export async function inWaves<Thing>(
  count: number,
  make: (index: number) => Promise<Thing>,
): Promise<Thing[]> {
  const made: Thing[] = [];
  while (made.length < count) {
    const wave = Array.from({ length: Math.min(50, count - made.length) }, (_, i) =>
      make(made.length + i),
    );
    made.push(...(await Promise.all(wave)));
  }
  return made;
}
