import { ChannelError, messageOf } from '@askuser/core';
import { fetchOnce, retryAfterMsIn } from '@askuser/server/outbound';

export interface NtfyServer {
  /** With a slash at its end. */
  readonly url: string;
  readonly authorization: string | undefined;
}

/** As a rule, the same request would be refused again. */
const refusals: Record<number, string> = {
  400: 'ntfy refused the message',
  401: 'ntfy refused the token or password',
  403: 'ntfy does not allow writing to the topic; give a token that may',
  413: 'ntfy found the message too large',
};

/** A GET, or with a body a POST. Gives the reply's JSON, or an empty object if it is something else. */
export async function callNtfy(
  { url, authorization }: NtfyServer,
  path: string,
  { body, signal }: { body?: object; signal: AbortSignal },
): Promise<Record<string, unknown>> {
  const response = await fetchOnce(url + path, {
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
    headers: authorization ? { authorization } : {},
    // A redirect would turn the POST into a GET, which succeeds and sends nothing.
    redirect: 'manual',
    signal,
  }).catch((error: Error) => {
    const { code } = (error.cause ?? {}) as { code?: string };
    throw new Error(`Cannot reach ${new URL(url).origin} (${code ?? messageOf(error.cause ?? error)}).`);
  });
  const reply = Object(await response.json().catch(() => ({})));
  if (response.status === 404) throw notNtfy();
  if (response.ok) return reply;

  const { status, headers } = response;
  const detail = `HTTP ${status}${typeof reply.error === 'string' ? `: ${reply.error.slice(0, 200)}` : ''}`;
  if (status < 400) throw new Error(`ntfy's URL redirects (${detail}). Give the one that it leads to.`);
  // ntfy keeps one user for each IP address, so a request from ours that overlaps this one can take its rights away.
  const isPermanent = !(status === 403 && authorization);
  if (refusals[status]) throw new ChannelError(`${refusals[status]} (${detail}).`, { isPermanent });
  throw new ChannelError(`ntfy failed (${detail}).`, { retryAfterMs: retryAfterMsIn(headers.get('retry-after')) });
}

export function notNtfy(): Error {
  return new Error("The URL does not answer as a working ntfy server does. It must be the server's, with no topic.");
}
