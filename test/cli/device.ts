// A device of the command's server, as a test drives one: the browser's own steps, with no browser.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { greetServer, joinAsDevice, toError } from '../../packages/core/src/index.ts';

/** Undefined until a server has started on the sandbox's port. */
export function portFileOf({ home, port }) {
  try {
    return JSON.parse(readFileSync(join(home, '.askuser', `port-${port}.json`), 'utf8'));
  } catch {
    return undefined;
  }
}

/** Posts to a route under `/local/`, and rejects with its refusal. */
export async function postLocal({ url }, route, body = {}, token = undefined) {
  const headers = {
    'content-type': 'application/json',
    connection: 'close',
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const response = await fetch(`${url}/local/${route}`, { method: 'POST', headers, body: JSON.stringify(body) });
  const reply = await response.json();
  if (!response.ok) throw toError(reply.error);
  return reply;
}

/** What any program of the account can get. `given` may have a `user` and a signed `token`. */
export async function signInCode(box, given = {}) {
  return (await postLocal(box, 'sign-in', given, portFileOf(box).token)).code;
}

/** Uses a sign-in code. Unless it is the first device, it then waits for an approval. */
export async function newDevice(box, { code, ...given } = {}) {
  const post = (route, body) => postLocal(box, route, body);
  const identity = await joinAsDevice(post, code ?? (await signInCode(box, given)));
  const standing = () => greetServer(post, identity);
  return {
    id: identity.id,
    identity,
    standing,
    state: async () => (await standing()).state,
    token: async () => (await standing()).token ?? 'signed-out',
  };
}
