import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import type { Flow } from '../api/turns.ts';
import { MIB } from '../weight.ts';

const isBun: boolean = process.versions.bun !== undefined;
const mostUnsentBytes: number = MIB;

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

  socket.on('message', drained).on('ping', drained);
  return { drained, stopReading };
}

/** Sends one tick's frames in one system call: an answer's reply and its ending on the feed come together. */
export function joiningWrites(socket: WebSocket, stream: Duplex): (frame: string) => void {
  const uncork = (): void => stream.uncork();
  return (frame) => {
    if (socket.readyState !== socket.OPEN) return;
    // On Bun, frames do not pass through the stream.
    if (!isBun && !stream.writableCorked) {
      stream.cork();
      process.nextTick(uncork);
    }
    socket.send(frame);
  };
}
