// A `fetch` that sends only on sockets where the server has proved itself. The built-in one picks its own.
import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { Readable } from 'node:stream';
import type { LocalServer } from './destination.ts';
import { provenSocket, readHead } from './proven-socket.ts';

/** Its headers are a plain object, and its body is text. */
type Fetcher = (url: string, init: RequestInit) => Promise<Response>;

/** Under the 5 s after which Node's server closes an idle socket, which a request could be just setting out on. */
const idleMs = 4_000;

/** `closed` ends its sockets. */
export function fetcherFor(server: LocalServer, closed: AbortSignal): Fetcher {
  return process.versions.bun ? bunFetcher(server, closed) : nodeFetcher(server, closed);
}

function nodeFetcher(server: LocalServer, closed: AbortSignal): Fetcher {
  const agent = new Agent({ keepAlive: true, timeout: idleMs });
  agent.createConnection = (_options, done) => {
    provenSocket(server, closed).then(
      (socket) => done?.(null, socket),
      (error: Error) => done?.(error, undefined as never),
    );
    return undefined;
  };
  closed.addEventListener('abort', () => agent.destroy());
  return async (url, { method, headers, body, signal }) => {
    const options = { agent, method, headers: headers as Record<string, string>, signal: signal ?? undefined };
    const sent = request(url, options).on('error', () => {});
    const [reply] = (await once(sent.end(body), 'response', options)) as [IncomingMessage];
    return toResponse(reply.statusCode, reply.headers['content-type'], reply);
  };
}

/** Bun's `node:http` ignores the socket that it is given. In HTTP/1.0 a body is simply all that follows the head. */
function bunFetcher(server: LocalServer, closed: AbortSignal): Fetcher {
  return async (url, { method = 'GET', headers, body, signal }) => {
    const ended = signal ? AbortSignal.any([signal, closed]) : closed;
    const socket = await provenSocket(server, ended);
    const end = (): void => void socket.destroy();
    ended.addEventListener('abort', end);
    socket.on('close', () => ended.removeEventListener('abort', end));
    const { host, pathname, search } = new URL(url);
    const text = (body ?? '') as string;
    const fields = Object.entries({ ...headers, host, connection: 'close', 'content-length': Buffer.byteLength(text) });
    const lines = [`${method} ${pathname}${search} HTTP/1.0`, ...fields.map((field) => field.join(': ')), '', text];
    socket.write(lines.join('\r\n'));
    const { head, rest } = await readHead(socket, ended);
    socket.unshift(rest);
    return toResponse(Number(head.split(' ', 2)[1]), /^content-type: (.*)/im.exec(head)?.[1], socket);
  };
}

function toResponse(status: number | undefined, type: string | undefined, body: Readable): Response {
  if (status === 204) {
    body.resume();
    return new Response(null, { status });
  }
  return new Response(Readable.toWeb(body) as ReadableStream, {
    status,
    headers: type ? { 'content-type': type } : {},
  });
}
