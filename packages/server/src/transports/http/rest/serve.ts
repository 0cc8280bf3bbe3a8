import type { Context, Hono } from 'hono';
import type { Api } from '../../../api/api.ts';
import { connect } from '../../../api/connect.ts';
import type { HttpEnv } from '../env.ts';
import { isJson, notJson, wrongMethod } from '../responses.ts';
import { inputOf } from './input.ts';
import { openApiDocument } from './openapi.ts';
import { type Route, routes } from './routes.ts';

export function serveRest(app: Hono<HttpEnv>, api: Api): void {
  for (const path of new Set(routes.map((route) => route.path))) {
    const pattern = path.replace(/{(\w+)}/g, ':$1');
    const here = routes.filter((route) => route.path === path);
    for (const route of here) app.on(route.method, pattern, (c) => answer(api, route, c));
    app.all(pattern, () => wrongMethod(here.map((route) => route.method)));
  }

  // Anyone can ask for it, so it is not made anew each time.
  let made: { basePath: string; document: object } | undefined;
  app.get('/v1/openapi.json', ({ env: { basePath } }) => {
    if (made?.basePath !== basePath) made = { basePath, document: openApiDocument(basePath) };
    return Response.json(made.document);
  });
  app.all('/v1/openapi.json', () => wrongMethod(['GET']));
}

async function answer(api: Api, route: Route, c: Context<HttpEnv>): Promise<Response> {
  const request = c.req.raw;
  const { identify } = c.var;
  const body = new Uint8Array(route.method === 'POST' ? await request.arrayBuffer() : []);
  if (body.length > 0 && !isJson(request)) return notJson();
  let input: unknown;
  try {
    input = await c.env.tab.inSteps(inputOf(route, c.req.param(), new URL(request.url).searchParams, body));
  } catch (unreadable) {
    // A caller who is refused hears that first.
    await api.admit(identify);
    throw unreadable;
  }
  const entry = connect({ api, identify, tab: c.env.tab });
  return Response.json(await entry.call(route.procedure, { input, isTree: true }, request.signal));
}
