import { createApp } from '../http/app.ts';

/** What Express keeps of each `use`, `get` and `post`. */
interface Layer {
  readonly route?: { readonly path: string | RegExp; readonly methods: object };
  readonly handle: { readonly stack?: readonly Layer[] };
  match(path: string): boolean;
}

/** Express does not keep the path at which a router is mounted, so these are tried. */
const MOUNTS = ['', '/api', '/api/control'];

/** Every route that the server has, as in `GET /api/rooms/:code`. */
export function routesOf(webRoot: string): string[] {
  // Nothing is asked of it, so it needs no rooms.
  const app = createApp({ webRoot, monitor: {}, origins: {}, owner: {} } as never);
  return [...new Set(routesIn(app.router.stack as unknown as Layer[], ''))];
}

function routesIn(layers: readonly Layer[], prefix: string): string[] {
  return layers.flatMap((layer) => {
    const { route, handle } = layer;
    if (route) {
      const path = typeof route.path === 'string' ? route.path : '/{*path}';
      return Object.keys(route.methods).map((method) => `${method.toUpperCase()} ${prefix}${path}`);
    }
    if (!handle.stack) return [];
    const mount = MOUNTS.find((each) => layer.match(`${each.slice(prefix.length)}/`));
    if (mount === undefined)
      throw new Error(`Add to MOUNTS the router with ${routesIn(handle.stack, '')}.`);
    return routesIn(handle.stack, prefix + mount.slice(prefix.length));
  });
}
