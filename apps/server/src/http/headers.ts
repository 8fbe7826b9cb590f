import type { IncomingMessage } from 'node:http';
import type { RequestHandler } from 'express';
import helmet, { crossOriginResourcePolicy } from 'helmet';

const PLAIN_HOST = /^[\w.-]+(:\d+)?$/;

/** Before 15.4, Safari does not count a WebSocket to the page's own host as 'self'. */
const ownSockets = ({ headers: { host = '' } }: IncomingMessage): string =>
  PLAIN_HOST.test(host) ? `'self' ws://${host} wss://${host}` : "'self'";

/** Security headers, less those that break or warn on plain http. HSTS is for a TLS proxy to add. */
export const securityHeaders = (): RequestHandler =>
  helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'none'"],
        scriptSrc: ["'self'"],
        styleSrc: ["'self'"],
        // Before 15.5, Safari looks for workers here and then in default-src, never in script-src.
        // The spreadsheet libraries zip and unzip large sheets in workers that they make from blobs.
        childSrc: ["'self'", 'blob:'],
        frameSrc: ["'none'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        fontSrc: ["'self'"],
        manifestSrc: ["'self'"],
        connectSrc: [ownSockets],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });

/** For a file that other sites may show. */
export const shareable = (): RequestHandler =>
  crossOriginResourcePolicy({ policy: 'cross-origin' });
