import { type Address, Connection } from '@beetle/client';
import { until } from '@beetle/client/testing/waits';

/** A connection that is online. A refused one would make a server look cheap, so it throws. */
export async function connect(address: Address): Promise<Connection> {
  const connection = new Connection(address);
  await until(connection, ({ status }) => status !== 'connecting');
  const { status, problem } = connection.view;
  if (status !== 'online') throw new Error(problem?.message);
  return connection;
}
