// A stand-in for Slack on loopback, for its real client libraries. Its time stands still unless a test moves it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { createLimiter, slackRules } from '../../stated-limits.ts';
import { createPerson } from './person.ts';
import { socketMode } from './socket-mode.ts';
import { Refusal, webApi } from './web-api.ts';

export { textOf } from './block-kit.ts';
export { labelsOf, wordsOf } from './person.ts';

const botToken = 'xoxb-stand-in-bot';
const appToken = 'xapp-stand-in-app';

function personIn(workspace, id) {
  if (!workspace.people.has(id)) workspace.people.set(id, createPerson(id, workspace));
  return workspace.people.get(id);
}

/** `scopes` are those of the bot's token. Closes with the test. */
export async function startSlack({
  scopes = ['chat:write', 'files:write', 'im:write', 'im:history'],
  clock,
  hasRateLimits,
} = {}) {
  let passedMs = 0;
  const now = () => (clock?.now() ?? 0) + passedMs;
  const http = createServer((request, response) => serve(request, response).catch(() => response.destroy()));
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${http.address().port}`;
  const sockets = socketMode(http, now);
  const newSocketUrl = () => origin.replace('http', 'ws') + sockets.newPath();
  const workspace = { messages: [], people: new Map(), triggers: new Map(), sockets, origin, now, newSocketUrl };
  const { methods, uploads } = webApi(workspace);
  /** Each further workspace's own people and messages, by its bot's token. */
  const installs = new Map();
  const calls = [];
  const faults = new Map();
  const limitedUntil = new Map();
  const limiter = createLimiter(now);

  function call(name, token, args) {
    if (!Object.hasOwn(methods, name)) throw new Refusal('unknown_method');
    const { isForApp, scope, run } = (installs.get(token) ?? methods)[name];
    if (!token) throw new Refusal('not_authed');
    if (token !== botToken && token !== appToken && !installs.has(token)) throw new Refusal('invalid_auth');
    if ((token === appToken) !== Boolean(isForApp)) throw new Refusal('not_allowed_token_type');
    if (scope && !scopes.includes(scope)) throw new Refusal('missing_scope', { needed: scope });
    return { ok: true, ...run(args) };
  }

  async function serve(request, response) {
    const headers = { 'content-type': request.headers['content-type'] ?? 'application/x-www-form-urlencoded' };
    const form = await new Response(Buffer.concat(await request.toArray()), { headers }).formData();
    const [, place, name] = request.url.split('/');
    if (place === 'upload') {
      uploads.get(name).data = Buffer.from(await form.get('body').arrayBuffer());
      return response.end('OK');
    }
    const record = { method: name, args: Object.fromEntries(form) };
    calls.push(record);
    const askedMs = (limitedUntil.get(name) ?? 0) - now();
    const waitMs = askedMs <= 0 && hasRateLimits ? limiter(slackRules(name, record.args.channel)) * 1000 : askedMs;
    const fault = waitMs > 0 ? 429 : await faults.get(name)?.(record.args);
    if (typeof fault === 'number') {
      record.status = fault;
      return response.writeHead(fault, fault === 429 ? { 'retry-after': Math.ceil(waitMs / 1000) } : {}).end();
    }
    try {
      if (fault) throw new Refusal(fault);
      record.result = call(name, request.headers.authorization?.replace('Bearer ', ''), record.args);
    } catch (error) {
      record.result = error instanceof Refusal ? error.body : { ok: false, error: `fatal_error: ${error}` };
    }
    response.writeHead(200, { 'content-type': 'application/json', 'x-oauth-scopes': scopes.join(',') });
    response.end(JSON.stringify(record.result));
  }

  onTestFinished(async () => {
    sockets.drop();
    http.closeAllConnections();
    await once(http.close(), 'close');
  });

  return {
    ...sockets,
    /** What `slack()` needs to reach it. */
    options: { botToken, appToken, apiUrl: `${origin}/api/` },
    /** How many TCP connections are open, of either kind. */
    sockets: promisify(http.getConnections).bind(http),
    messages: workspace.messages,
    calls,
    callsOf: (method) => calls.filter((other) => other.method === method),
    refusals: () => calls.filter(({ result }) => result?.ok === false).map(({ method, result }) => [method, result]),
    scopeOf: (method) => methods[method].scope,
    person: (id) => personIn(workspace, id),
    /** Installs the app in another workspace, which takes no files. */
    install(teamId) {
      const other = { ...workspace, teamId, messages: [], people: new Map(), triggers: new Map() };
      installs.set(`xoxb-${teamId}`, webApi(other).methods);
      return { teamId, botToken: `xoxb-${teamId}`, person: (id) => personIn(other, id) };
    },
    pass(ms) {
      passedMs += ms;
      sockets.expire();
    },
    rateLimit: (method, seconds) => limitedUntil.set(method, now() + seconds * 1000),
    /** `fault` runs before each call. It may wait, and may give an HTTP status or one of Slack's errors. */
    disturb: (method, fault) => faults.set(method, fault),
  };
}
