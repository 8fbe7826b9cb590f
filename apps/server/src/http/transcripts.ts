import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { LOG_VERSION } from '@beetle/engine';
import type { Extract } from '@beetle/runtime';
import type { Request, Response } from 'express';
import { LRUCache } from 'lru-cache';
import type { AddressLimits } from '../guards/address-limits.ts';
import { sendRefusal } from './refusals.ts';

const KEPT = { maxSize: 64 * 2 ** 20, max: 500, ttl: 60_000, ttlAutopurge: true };
/** More than a game or two of a full drive. Such answers are built one after another. */
const HEAVY_BYTES = 2 * 2 ** 20;

const TOO_MANY = 'Too much has been downloaded from this address. Wait a minute.';

/** Serves transcripts. Each is built once, a page at a time, and kept compressed for whoever asks next. */
export class Transcripts {
  readonly #limits: AddressLimits;
  readonly #nextTurn: () => Promise<void>;
  readonly #built = new LRUCache<string, Buffer>({ ...KEPT, sizeCalculation: (zip) => zip.length });
  readonly #building = new Map<string, Promise<Buffer>>();
  #heavy: Promise<unknown> = Promise.resolve();

  constructor(limits: AddressLimits, nextTurn: () => Promise<void>) {
    this.#nextTurn = nextTurn;
    this.#limits = limits;
  }

  async send(request: Request, response: Response, extract: Extract): Promise<void> {
    const address = this.#limits.addressOf(request);
    const known = this.#built.get(extract.key) ?? this.#building.get(extract.key);
    if (!known && !this.#limits.mayBuild(address, extract.bytes)) {
      return sendRefusal(response, 'rate-limited', TOO_MANY);
    }
    const zip = await (known ?? this.#build(extract));
    // A whole hall may have been waiting for it.
    await this.#nextTurn();
    const zipped = request.acceptsEncodings('gzip') === 'gzip';
    if (!this.#limits.mayDownload(address, zipped ? zip.length : extract.bytes)) {
      return sendRefusal(response, 'rate-limited', TOO_MANY);
    }
    response.type('json').vary('Accept-Encoding');
    if (zipped) response.set('Content-Encoding', 'gzip').end(zip);
    else await pipeline(Readable.from(zip), createGunzip(), response).catch(clientLeft);
  }

  async #build(extract: Extract): Promise<Buffer> {
    const compress = () => gzipped(jsonOf(extract));
    const isHeavy = extract.bytes > HEAVY_BYTES;
    const building = isHeavy ? this.#heavy.then(compress) : compress();
    if (isHeavy)
      this.#heavy = building.then(
        () => {},
        () => {},
      );
    this.#building.set(extract.key, building);
    try {
      const zip = await building;
      this.#built.set(extract.key, zip);
      return zip;
    } finally {
      this.#building.delete(extract.key);
    }
  }
}

const gzipped = async (text: AsyncIterable<string>): Promise<Buffer> =>
  Buffer.concat(await pipeline(text, createGzip(), (zip) => Readable.from(zip).toArray()));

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
