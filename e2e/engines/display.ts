import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type Launch, programIn } from './driver.ts';

/** Starts an X server with no screen, and resolves to the name of its display. */
export async function startDisplay({ defer }: Launch) {
  const flags = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1920x1200x24'];
  const child = spawn(programIn('BEETLE_XVFB'), flags);
  defer(() => child.kill() && once(child, 'exit'));
  let complaints = '';
  child.stderr.on('data', (text) => {
    complaints += text;
  });
  const number = await new Promise((ready, failed) => {
    child.stdout.on('data', ready);
    child
      .once('error', failed)
      .once('close', () => failed(new Error(`Xvfb ended:\n${complaints}`)));
  });
  return `:${String(number).trim()}`;
}
