// The server side of both examples: an askuser server that also serves the page, and an agent connected to it.
import { join } from 'node:path';
import { createAgentClient, isAskUserError } from 'askuser/client';
import {
  type AskUserServer,
  createAskUserServer,
  type ListenOptions,
  localTransport,
  memoryStore,
  type Store,
} from 'askuser/server';
import { sqliteStore } from 'askuser/server/sqlite';
import type { PluginOption } from 'vite';
import { buildPage } from './page.ts';
import { Runs } from './runs.ts';
import { isScenario } from './scenarios.ts';

export interface DemoOptions {
  /** The folder with index.html. */
  root: string;
  usualPort: number;
  plugins?: PluginOption[];
  /** Makes the handler of the app's own routes, which are under /api. */
  api?(server: AskUserServer): (request: Request) => Promise<Response>;
}

export async function startDemo(options: DemoOptions): Promise<void> {
  try {
    await serve(options);
  } catch (error) {
    console.error(`The demo could not start: ${error instanceof Error ? error.message : error}`);
    process.exit(1);
  }
}

async function serve({ root, usualPort, plugins = [], api }: DemoOptions): Promise<void> {
  const servePage = await buildPage(root, plugins);
  const store = await openStore(join(process.env.DEMO_DATA ?? join(root, '.data'), 'demo.db'));
  const server = createAskUserServer({
    store,
    // A demo, with nothing to guard: every account on this machine can answer. A product gives `authenticate`.
    trustLocalCallers: true,
    breaker: { cooldownMs: 20_000 },
    limits: { maxExtensionMs: 30 * 60_000 },
  });
  const serveApi = api?.(server);
  const runs = new Runs(createAgentClient({ transport: localTransport(server), name: 'shipmate' }));
  // Before any page can connect: a question that was answered first would not be among those that wait.
  await runs.resume();

  const url = await listen(server, usualPort, (request) => {
    const { pathname } = new URL(request.url);
    const [, folder, action] = pathname.split('/');
    if (folder === 'api') return serveApi?.(request);
    if (folder !== 'demo') return servePage(pathname);
    if (request.method === 'POST' && action === 'welcome') runs.welcome();
    if (request.method === 'POST' && isScenario(action)) runs.start(action);
    return Response.json(runs.activity);
  });

  async function stop(): Promise<void> {
    await runs.close();
    await server.close();
  }
  // Not `once`: under npm, one Ctrl+C arrives twice.
  process.on('SIGINT', stop).on('SIGTERM', stop);
  console.log(`\n  The demo is ready. Open ${url}\n\n  The agent asks as soon as the page is open. Ctrl+C stops it.\n`);
}

async function openStore(path: string): Promise<Store> {
  const store = sqliteStore({ path });
  try {
    await store.open();
    return store;
  } catch (error) {
    if (!isAskUserError(error, 'unavailable')) throw error;
    console.log('Another demo is using the database, so this one keeps its questions in memory.');
    return memoryStore();
  }
}

async function listen(server: AskUserServer, usualPort: number, fallback: ListenOptions['fallback']): Promise<string> {
  const { PORT } = process.env;
  if (PORT && !(/^\d+$/.test(PORT) && Number(PORT) <= 65_535))
    throw new Error(`PORT must be a number from 0 to 65535, not "${PORT}".`);
  try {
    return (await server.listen({ port: PORT ? Number(PORT) : usualPort, fallback })).url;
  } catch (error) {
    if (PORT || (error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    return (await server.listen({ port: 0, fallback })).url;
  }
}
