import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import type { Flow } from '../api/turns.ts';
import { Holding } from '../budgets/holding.ts';
import type { Tab } from '../budgets/tab.ts';
import { KIB, MIB } from '../weight.ts';

const isBun: boolean = process.versions.bun !== undefined;
const mostUnsentBytes: number = MIB;
/** So much may wait to be sent with no count kept, which spares an ordinary frame a callback. */
const mostUncounted: number = 4 * KIB;
const weightOfFrame = 256;
const TRY_AGAIN_LATER = 1013;

/** `ws` buffers whatever it is given. While too much is unsent, no command is read and no feed goes on. */
export function controlFlow(socket: WebSocket, stream: Duplex): Flow {
  let reasonsNotToRead = 0;
  let draining: Promise<void> | undefined;

  // Bun's sockets cannot pause.
  function stopReading(): () => void {
    if (reasonsNotToRead++ === 0) socket.pause?.();
    return () => void (--reasonsNotToRead === 0 && socket.resume?.());
  }

  function drained(): Promise<void> | undefined {
    if (draining || stream.destroyed || stream.writableLength <= mostUnsentBytes) return draining;
    const readOn = stopReading();
    draining = new Promise((resolve) => {
      const resume = (): void => {
        stream.off('drain', resume).off('close', resume);
        draining = undefined;
        readOn();
        resolve();
      };
      stream.on('drain', resume).on('close', resume);
    });
    return draining;
  }

  socket.on('message', drained);
  return { drained, stopReading };
}

/** Sends one tick's frames in one system call: an answer's reply and its ending on the feed come together. */
export function joiningWrites(socket: WebSocket, stream: Duplex, tab: Tab): (frame: string) => void {
  const uncork = (): void => stream.uncork();
  let queued = 0;
  return (frame) => {
    if (socket.readyState !== socket.OPEN) return;
    // On Bun, frames do not pass through the stream.
    if (isBun) return socket.send(frame);
    const weight = weightOfFrame + frame.length;
    queued = stream.writableLength === 0 ? weight : queued + weight;
    if (!stream.writableCorked) {
      stream.cork();
      process.nextTick(uncork);
    }
    if (queued <= mostUncounted) return socket.send(frame);
    socket.send(frame, () => tab.addUnsent(-weight));
    tab.addUnsent(weight);
  };
}

/** Answers only the latest of the pings that come while a pong is unsent. `ws` would queue one for each, without bound. */
export function answerPings(socket: WebSocket): void {
  let latest: Buffer | undefined;
  const answer = (ping: Buffer): void =>
    socket.pong(ping, false, (error) => {
      if (error || !latest || latest === ping) latest = undefined;
      else answer(latest);
    });
  socket.on('ping', (ping) => {
    const isAnswering = latest !== undefined;
    latest = ping;
    if (!isAnswering) answer(ping);
  });
}

/** Counts the part of a message that `ws` has gathered so far, and closes the socket if that has no room. */
export function countPartialInput(socket: WebSocket, stream: Duplex, tab: Tab): void {
  const holding = new Holding(tab, 'input');
  let partial = 0;
  let lastChunk = 0;
  // A client's frame has a header of 6, 8 or 14 bytes.
  const onWhole = ({ length }: Buffer): void => {
    partial -= length + (length < 126 ? 6 : length < 65_536 ? 8 : 14);
  };
  const onChunk = ({ length }: Buffer): void => {
    partial += length;
    lastChunk = length;
  };
  // It runs after the listener of `ws`, so the messages that a chunk completes have been taken off.
  const afterChunk = (): void => {
    if (!holding.resize(Math.max(0, partial))) return;
    socket.close(TRY_AGAIN_LATER);
    socket.terminate();
  };
  stream.prependListener('data', onChunk).on('data', afterChunk);
  socket.on('ping', onWhole).on('pong', onWhole);
  socket.on('message', (data: Buffer) => {
    onWhole(data);
    // A message in fragments had more headers than one.
    partial = Math.min(partial, lastChunk);
    holding.resize(0);
  });
  socket.on('close', () => {
    stream.off('data', afterChunk);
    holding.resize(0);
  });
}
