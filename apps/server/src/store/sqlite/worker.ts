// The entry of the thread that holds the database. It answers each call in the order it came.
import { parentPort, workerData } from 'node:worker_threads';
import { codeOf } from '../../setup-error.ts';
import { Storage } from './storage.ts';
import type { Answer, Call } from './thread.ts';

function fieldsOf(error: unknown) {
  const { message, stack } = error instanceof Error ? error : new Error(String(error));
  return { message, stack, code: codeOf(error) };
}

function open(): Storage {
  try {
    return new Storage(workerData);
  } catch (error) {
    // libsql's errors are not native ones, and would reach the other thread without their message.
    throw Object.assign(new Error(), fieldsOf(error));
  }
}

function answer(storage: Storage, [name, ...args]: Call): Answer {
  try {
    return [Reflect.apply(storage[name], storage, args)];
  } catch (error) {
    return [undefined, fieldsOf(error)];
  }
}

const storage = open();
parentPort?.on('message', (call: Call) => parentPort?.postMessage(answer(storage, call)));
