import express, { type Express, Router } from 'express';
import { isFromThisComputer } from '../addresses.ts';
import type { Monitor } from '../monitor.ts';
import { api } from './api.ts';
import { type ControlParts, controlApi } from './control.ts';
import { securityHeaders } from './headers.ts';
import type { Owner } from './preview.ts';
import { answerErrors, sendRefusal } from './refusals.ts';
import { pages } from './web-client.ts';

interface AppParts extends ControlParts {
  readonly monitor: Monitor;
  /** The built web client. Without it, only the API is served. */
  readonly webRoot?: string | undefined;
  readonly owner: Owner;
  /** Rejects unless the server could store a roll now. */
  checkHealth(): Promise<void>;
}

/** The HTTP side of the server. */
export function createApp(parts: AppParts): Express {
  const app = express()
    // Otherwise a burst of requests would be answered in one long task, ahead of any roll.
    .use((_request, _response, next) => parts.rooms.services.nextTurn().then(() => next()))
    .use(securityHeaders())
    .use(operations(parts))
    .use('/api/control', controlApi(parts))
    .use('/api', api(parts));
  if (parts.webRoot !== undefined) app.use(pages(parts.webRoot, parts.origins, parts.owner));
  app.use((_request, response) => sendRefusal(response, 'not-found'));
  return app.use(answerErrors(parts.monitor));
}

/** The routes for load balancers and Prometheus. */
const operations = ({ monitor: { registry }, checkHealth, guard }: AppParts): Router =>
  Router()
    .get('/healthz', (_request, response) =>
      checkHealth().then(
        () => response.json({ status: 'ok' }),
        () => sendRefusal(response, 'unavailable'),
      ),
    )
    .get('/metrics', async (request, response, next) => {
      if (!isFromThisComputer(request) && (await guard.check(request)) !== 'allowed') return next();
      response
        .set('Cache-Control', 'no-store')
        .type(registry.contentType)
        .send(await registry.metrics());
    });
