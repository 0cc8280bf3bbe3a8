import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { afterWsHasLoaded } from '@askuser/core/before-ws';
import { type WebSocket, WebSocketServer } from 'ws';
import { bearerIn } from '../access/access.ts';
import { payerOf } from '../access/payer.ts';
import type { Network } from '../admission/network.ts';
import { admittingBy } from '../admission/strangers.ts';
import { connect, type Entry } from '../api/connect.ts';
import { Tab, WEIGHTS } from '../budgets/tab.ts';
import type { Heartbeats } from '../feeds/heartbeats.ts';
import { isLinkToken } from '../links/tokens.ts';
import { serveFrames } from '../wire/frames.ts';
import { Gatherer } from './gatherer.ts';
import { answerPings, controlFlow, countPartialInput, joiningWrites } from './socket-flow.ts';

afterWsHasLoaded();

/** The WebSocket side of a server: who gets in, for how long, and how much may pile up for them. */
export class Sockets {
  readonly #network: Network;
  readonly #server: WebSocketServer;
  readonly #gatherer = new Gatherer();

  constructor(network: Network) {
    this.#network = network;
    const { maxFrameBytes } = network.api.limits;
    this.#server = new WebSocketServer({
      noServer: true,
      autoPong: false,
      maxPayload: Number.isFinite(maxFrameBytes) ? maxFrameBytes : 0,
    });
  }

  get count(): number {
    return this.#server.clients.size;
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const header = (name: string): string | undefined => request.headers[name]?.toString();
    const { guard, hasLinks, identifyBy } = this.#network;
    const visit = { header, peer: request.socket.remoteAddress ?? '' };
    // A socket's token comes in its first frame, so only then is it known whether the caller holds a link.
    const identifyIfWelcome: Network['identifyBy'] = (credentials) => {
      const refusal = guard({ ...visit, isForLink: isLinkToken(credentials.token) });
      return refusal ? () => Promise.reject(refusal) : identifyBy(credentials);
    };
    const refusal = guard({ ...visit, isForLink: hasLinks });
    if (refusal) refuseUpgrade(stream, '403 Forbidden', refusal.message);
    else
      this.#server.handleUpgrade(request, stream, head, (socket) =>
        this.#serve(socket, request, stream, identifyIfWelcome),
      );
  }

  close(): void {
    this.#gatherer.flush();
    this.#server.close();
    for (const socket of this.#server.clients) socket.terminate();
  }

  #serve(socket: WebSocket, request: IncomingMessage, stream: Duplex, identifyBy: Network['identifyBy']): void {
    const { api, strangers } = this.#network;
    const stranger = strangers.add(stream);
    const hold = (chunk: Buffer): void => stranger.hold(chunk.length);
    stream.on('data', hold);
    const handshake = setTimeout(() => socket.terminate(), api.limits.handshakeTimeoutMs);
    socket.on('close', () => clearTimeout(handshake));
    // A bad frame makes `ws` close this socket, with the right code, and then emit an error that needs a listener.
    socket.on('error', () => {});
    dropWhenSilent(socket, stream, api.streams.heartbeats);
    answerPings(socket);
    const flow = controlFlow(socket, stream);
    const tab = new Tab(api.budgets, () => socket.terminate());
    countPartialInput(socket, stream, tab);
    socket.on('close', () => tab.forgetUnsent());
    let isAdmitted = false;

    const connectWith = (token: string | undefined): Entry => {
      const headers = toHeaders(request);
      // A socket with no room in the budgets stays a stranger: its calls are refused, and say why, until there is room.
      const identify = admittingBy(identifyBy({ token: token ?? bearerIn(headers), headers }), tab, (caller) => {
        if (socket.readyState === socket.CLOSED) return;
        tab.payAs(payerOf(caller));
        tab.take('open', WEIGHTS.socket);
        socket.on('close', () => tab.add('open', -WEIGHTS.socket));
        clearTimeout(handshake);
        stream.off('data', hold);
        stranger.admit();
        isAdmitted = true;
      });
      // The calls that follow a token stay unread while it is checked, so that they do not count as a stranger's.
      const readOn = flow.stopReading();
      // A stock client may connect and stay idle. A refusal waits for its first call, where it can be told.
      Promise.resolve(identify()).then(readOn, readOn);
      return connect({ api, identify, tab, flow });
    };
    const { onFrame, onClose } = serveFrames(api, {
      tab,
      stopReading: flow.stopReading,
      sendsParams: new URLSearchParams(request.url?.split('?')[1]).get('connectionParams') === '1',
      connect: connectWith,
      send: joiningWrites(socket, stream, tab),
      close: () => socket.close(),
    });
    socket.on('message', (data: Buffer, isBinary) => {
      const handOn = (): void => onFrame(data.toString(), isBinary);
      // A stranger's token must stop the reading at once.
      if (isAdmitted) this.#gatherer.add(data.length, handOn);
      else handOn();
    });
    socket.once('close', () => {
      this.#gatherer.flush();
      onClose();
    });
  }
}

export function refuseUpgrade(stream: Duplex, status: string, message: string): void {
  stream.on('error', () => {});
  const head = `HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Type: text/plain\r\nContent-Length: ${Buffer.byteLength(message)}`;
  stream.end(`${head}\r\n\r\n${message}`, () => stream.destroy());
}

/** Browsers answer a protocol ping by themselves, even in a tab whose timers are frozen. */
function dropWhenSilent(socket: WebSocket, stream: Duplex, heartbeats: Heartbeats): void {
  let unanswered = 0;
  const heard = (): void => {
    unanswered = 0;
  };
  // On Bun the stream is silent once it has been upgraded.
  stream.on('data', heard);
  socket.on('pong', heard);
  const stop = heartbeats.add(() => {
    // A ping costs as much as a heartbeat, and its answer as much again. So only a socket that has been quiet gets one.
    if (++unanswered > 2) socket.terminate();
    else if (unanswered === 2) socket.ping();
  });
  socket.on('close', stop);
}

function toHeaders({ headers }: IncomingMessage): Headers {
  return new Headers(Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]));
}
