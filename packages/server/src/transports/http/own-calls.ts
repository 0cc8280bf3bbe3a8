// The HTTP calls that need no tRPC: a batch of askuser's own clients, and any subscription. tRPC's adapter pipes events
// through `TextEncoderStream`, which in Node 20 takes two seconds and 160 MB of heap for every 5 MB.
import { connect, type Peer, type Procedure, type Sent } from '../../api/connect.ts';
import { procedures } from '../../api/procedures.ts';
import { readyToParse } from '../../json-depth.ts';
import { statusOf, whyUnreadable, wireError, wireRefusal } from '../../wire/errors.ts';
import { decodeInput, encodeResult, isTree } from '../../wire/messages.ts';

const headers = {
  'content-type': 'text/event-stream',
  'cache-control': 'no-cache, no-transform',
  'x-accel-buffering': 'no',
};

type Outcome = { result: unknown } | { error: object; status: number };

/** Undefined for a call that is left to tRPC's router. */
export function answerOwnCall(request: Request, path: string, peer: Peer): Promise<Response> | undefined {
  const procedure = procedures.get(path);
  const { method } = request;
  if (path === 'batch' && procedure && method === 'POST') return answerBatch(request, procedure, peer);
  const isStream = procedure?.type === 'subscription' && (method === 'GET' || method === 'POST');
  return isStream ? eventStream(request, path, procedure, peer) : undefined;
}

async function answerBatch(request: Request, procedure: Procedure, peer: Peer): Promise<Response> {
  const outcome = await call(await request.text(), 'batch', procedure, peer);
  if ('error' in outcome) return Response.json({ error: outcome.error }, { status: outcome.status });
  return Response.json({ result: { data: encodeResult(procedure, outcome.result) } });
}

async function call(
  text: string | null,
  path: string,
  procedure: Procedure,
  peer: Peer,
  signal?: AbortSignal,
): Promise<Outcome> {
  let sent: Sent;
  try {
    const envelope: unknown = text ? JSON.parse((await peer.tab?.inSteps(readyToParse(text))) ?? text) : {};
    sent = { input: decodeInput(envelope), envelope, isTree: isTree(envelope) };
  } catch (thrown) {
    return { error: wireError('BAD_REQUEST', whyUnreadable(thrown), path), status: 400 };
  }
  try {
    return { result: await connect(peer).call(procedure, sent, signal) };
  } catch (thrown) {
    const error = peer.api.toPublicError(thrown);
    return { error: wireRefusal(error, path), status: statusOf(error) };
  }
}

async function eventStream(request: Request, path: string, procedure: Procedure, peer: Peer): Promise<Response> {
  const text = request.method === 'POST' ? await request.text() : new URL(request.url).searchParams.get('input');
  const leaving = new AbortController();
  const leave = (): void => leaving.abort();
  if (request.signal.aborted) leave();
  request.signal.addEventListener('abort', leave);

  async function* eventsOf(): AsyncGenerator<string, void, undefined> {
    const failure = (error: object): string => `event: serialized-error\ndata: ${JSON.stringify(error)}\n\n`;
    yield 'event: connected\ndata: {}\n\n';
    const outcome = await call(text, path, procedure, peer, leaving.signal);
    if ('error' in outcome) return yield failure(outcome.error);
    try {
      for await (const event of outcome.result as AsyncIterable<unknown>) {
        yield `data: ${JSON.stringify(encodeResult(procedure, event))}\n\n`;
      }
    } catch (thrown) {
      yield failure(wireRefusal(peer.api.toPublicError(thrown), path));
    }
  }

  const events = eventsOf();
  let unsent = 0;
  const body = new ReadableStream<Uint8Array>(
    {
      async pull(stream) {
        // The reader asks for more once it has passed the last event on.
        peer.tab?.addUnsent(-unsent);
        const { done, value } = await events.next();
        if (done) return stream.close();
        const bytes = Buffer.from(value);
        stream.enqueue(bytes);
        unsent = bytes.length;
        peer.tab?.addUnsent(unsent);
      },
      async cancel() {
        leave();
        await events.return();
      },
    },
    // No event is made before the reader wants it.
    { highWaterMark: 0 },
  );
  return new Response(body, { headers });
}
