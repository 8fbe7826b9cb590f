import { type Address, Connection, type View } from '@beetle/client';
import type { Command } from '@beetle/engine';

export function until(connection: Connection, check: (view: View) => boolean): Promise<void> {
  return new Promise((resolve) => {
    const look = (view: View) => {
      if (!check(view)) return;
      stop();
      resolve();
    };
    const stop = connection.subscribe(look);
    look(connection.view);
  });
}

export async function connect(address: Address): Promise<Connection> {
  const connection = new Connection(address);
  await until(connection, ({ status }) => status !== 'connecting');
  const { status, problem } = connection.view;
  if (status !== 'online') throw new Error(problem?.message);
  return connection;
}

export async function must(connection: Connection, command: Command): Promise<void> {
  const outcome = await connection.send(command);
  if (!outcome.ok) throw new Error(`${command.type}: ${outcome.message}`);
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
