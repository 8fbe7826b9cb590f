import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type RequestHandler, Router, static as serveFiles } from 'express';
import servePrecompressed from 'express-static-gzip';
import type { OriginOptions } from '../guards/origin.ts';
import { causeOf, SetupError } from '../setup-error.ts';
import { shareable } from './headers.ts';
import { PREVIEW_PICTURE, withPreview } from './preview.ts';

const PAGES = [
  '/',
  '/index.html',
  '/dice',
  '/cards',
  '/lab',
  '/r/:code',
  '/r/:code/watch',
  '/r/:code/results',
  '/r/:code/replay/:game',
];

/** The web client: one page for every route, and its files. */
export function pages(webRoot: string, origins: OriginOptions): Router {
  const html = readPage(join(webRoot, 'index.html'));
  const assets = servePrecompressed(join(webRoot, 'assets'), {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    // Their names hold a hash of their contents.
    serveStatic: { immutable: true, maxAge: '1y', redirect: false },
  });
  const lost = sendPage(html, 404, origins);
  return Router()
    .get(PAGES, sendPage(html, 200, origins))
    .get(`/${PREVIEW_PICTURE}`, shareable())
    .use('/assets', assets)
    .use(serveFiles(webRoot, { index: false, redirect: false }))
    .get('/{*path}', (request, response, next) =>
      request.get('accept')?.includes('text/html') ? lost(request, response, next) : next(),
    );
}

/** The page climbs back to the base by relative links, so it never needs to know a proxy's prefix. */
const sendPage =
  (html: string, status: number, origins: OriginOptions): RequestHandler =>
  (request, response) => {
    const toBase = '../'.repeat(request.path.split('/').length - 2) || './';
    response.status(status).set('Cache-Control', 'no-cache').type('html');
    response.send(withPreview(html.replaceAll('="./', `="${toBase}`), request, origins));
  };

function readPage(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    throw new SetupError(`Cannot read the web client at ${path}: ${causeOf(error)}.`);
  }
}
