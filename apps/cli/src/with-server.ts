import type * as Server from '@beetle/server';
import { EXIT_FAILED, Failure } from './failure.ts';

/** Loads the server's code, which most commands never pay for. Its SetupError becomes a Failure. */
export async function withServer<Result>(
  use: (server: typeof Server) => Result | Promise<Result>,
): Promise<Result> {
  const server = await import('@beetle/server');
  try {
    return await use(server);
  } catch (error) {
    throw error instanceof server.SetupError ? new Failure(error.message, EXIT_FAILED) : error;
  }
}
