import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type PageName, pageAt, ROUTES, readCode, SINGLE_FILE_PATH } from '@beetle/protocol';
import { type Request, type RequestHandler, Router, static as serveFiles } from 'express';
import servePrecompressed from 'express-static-gzip';
import type { OriginOptions } from '../guards/origin.ts';
import { causeOf, SetupError } from '../setup-error.ts';
import { BLURBS, type Blurb, type BlurbSource, HOME, homeBlurb } from './blurbs.ts';
import { shareable } from './headers.ts';
import { type Owner, PREVIEW_PICTURE, withOwner, withPreview } from './preview.ts';
import { dropStrayEnds } from './stray-ends.ts';

/** The web client: one page for every route, and its files. */
export function pages(webRoot: string, origins: OriginOptions, owner: Owner): Router {
  const html = withOwner(readPage(join(webRoot, 'index.html')), owner);
  const assets = servePrecompressed(join(webRoot, 'assets'), {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    // Their names hold a hash of their contents.
    serveStatic: { immutable: true, maxAge: '1y', redirect: false },
  });
  const lost = sendPage(html, 404, HOME, origins);
  const router = Router().get(/./, dropStrayEnds);
  for (const [page, blurb] of Object.entries(BLURBS))
    router.get(`/${ROUTES[page as PageName]}`, sendPage(html, 200, blurb, origins));
  return router
    .get('/index.html', sendPage(html, 200, HOME, origins))
    .get(`/${PREVIEW_PICTURE}`, shareable())
    .get(`/${SINGLE_FILE_PATH}`, sendSingleFile(webRoot))
    .use('/assets', assets)
    .use(serveFiles(webRoot, { index: false, redirect: false }))
    .get('/{*path}', (request, response, next) =>
      request.get('accept')?.includes('text/html') ? lost(request, response, next) : next(),
    );
}

/** The build puts it beside the web client. Its script is inline, and it carries a policy of its own. */
const sendSingleFile =
  (webRoot: string): RequestHandler =>
  (request, response) => {
    response.set('Content-Security-Policy', "frame-ancestors 'self'").vary('Accept-Encoding');
    const root = dirname(webRoot);
    if (!request.acceptsEncodings('gzip')) return response.sendFile(SINGLE_FILE_PATH, { root });
    const headers = { 'Content-Encoding': 'gzip', 'Content-Type': 'text/html; charset=utf-8' };
    response.sendFile(`${SINGLE_FILE_PATH}.gz`, { root, headers });
  };

const sendPage =
  (html: string, status: number, blurb: BlurbSource, origins: OriginOptions): RequestHandler =>
  (request, response) => {
    response.status(status).set('Cache-Control', 'no-cache').type('html');
    const page = pageAt(request.path.slice(1), html);
    response.send(withPreview(page, blurbFor(blurb, request), request, origins));
  };

function blurbFor(source: BlurbSource, { params, query }: Request): Blurb {
  if (source === HOME) return homeBlurb(query.rules);
  if (typeof source !== 'function') return source;
  const code = typeof params.code === 'string' ? readCode(params.code) : null;
  return code ? source(code) : HOME;
}

function readPage(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    throw new SetupError(`Cannot read the web client at ${path}: ${causeOf(error)}.`);
  }
}
