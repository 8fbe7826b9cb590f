import express, { type Express } from 'express';
import type { Logger } from 'pino';
import { type ApiParts, api } from './api.ts';
import { securityHeaders } from './headers.ts';
import { pages } from './pages.ts';
import { answerErrors, sendProblem } from './problems.ts';

export interface AppParts extends ApiParts {
  /** The built web client. Without it, only the API is served. */
  readonly webRoot?: string | undefined;
  readonly log: Logger;
}

/** The HTTP side of the server. */
export function createApp(parts: AppParts): Express {
  const app = express()
    .use(securityHeaders())
    .get('/healthz', (_request, response) => response.json({ status: 'ok' }))
    .use('/api', api(parts));
  if (parts.webRoot !== undefined) app.use(pages(parts.webRoot, parts.origins));
  app.use((_request, response) => sendProblem(response, 'not-found'));
  return app.use(answerErrors(parts.log));
}
