import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { LOG_VERSION } from '@beetle/engine';
import type { Extract, Rooms } from '@beetle/runtime';
import type { Response } from 'express';
import type { AddressLimits } from '../guards/address-limits.ts';
import { sendRefusal } from './refusals.ts';

const TOO_MANY = 'Too much has been downloaded from this address. Wait a minute.';

/** Each is built once, a page at a time, and kept compressed for whoever asks next. */
export async function sendTranscript(
  { limits, rooms }: { readonly limits: AddressLimits; readonly rooms: Rooms },
  response: Response,
  extract: Extract,
): Promise<void> {
  const { cache, services } = rooms;
  const address = limits.addressOf(response.req);
  const key = `transcript ${extract.key}`;
  const kept = cache.get<Buffer>(key);
  if (!kept && !cache.isReading(key) && !limits.mayBuild(address, extract.bytes)) {
    return sendRefusal(response, 'rate-limited', TOO_MANY);
  }
  const zip = kept ?? (await cache.fill(key, extract.bytes, () => build(extract)));
  // A whole hall may have been waiting for it.
  await services.nextTurn();
  const zipped = response.req.acceptsEncodings('gzip') === 'gzip';
  if (!limits.mayDownload(address, zipped ? zip.length : extract.bytes)) {
    return sendRefusal(response, 'rate-limited', TOO_MANY);
  }
  response.type('json').vary('Accept-Encoding');
  if (zipped) response.set('Content-Encoding', 'gzip').end(zip);
  // A slow reader must not keep a place among its address's reads.
  else void pipeline(Readable.from(zip), createGunzip(), response).catch(clientLeft);
}

async function build(extract: Extract) {
  const chunks = await pipeline(jsonOf(extract), createGzip(), (zip) =>
    Readable.from(zip).toArray(),
  );
  const value = Buffer.concat(chunks);
  return { value, bytes: value.length };
}

async function* jsonOf({ heading, pages }: Extract): AsyncGenerator<string> {
  let comma = '';
  yield `${JSON.stringify({ format: LOG_VERSION, ...heading }).slice(0, -1)},"commits":[`;
  for await (const commits of pages()) {
    if (commits.length === 0) continue;
    yield comma + JSON.stringify(commits).slice(1, -1);
    comma = ',';
  }
  yield ']}';
}

function clientLeft(): void {}
