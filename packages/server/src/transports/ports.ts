import { listenToPort, PORT_CLOSED, type PortLike } from '@askuser/core';
import type { Caller } from '../access/access.ts';
import type { Api } from '../api/api.ts';
import { connect } from '../api/connect.ts';
import { Tab } from '../budgets/tab.ts';
import { raise } from '../limits.ts';
import { wireError } from '../wire/errors.ts';
import { serveFrames } from '../wire/frames.ts';
import { leadingId } from '../wire/messages.ts';

/** Serves a port. Returns a function that stops; the port itself stays open. */
export function servePort(api: Api, port: PortLike, caller: Caller, onStop: () => void): () => void {
  const send = (text: string): void => {
    try {
      port.postMessage(text);
    } catch {
      // Electron's port throws once it is closed, and its close event follows.
    }
  };
  let isClosed = false;
  const close = (): void => {
    if (isClosed) return;
    isClosed = true;
    stopListening();
    send(PORT_CLOSED);
    frames.onClose();
    onStop();
  };

  const onText = (text: string): void => {
    if (Buffer.byteLength(text) <= api.limits.maxFrameBytes) frames.onFrame(text, false);
    else send(frameTooLarge(text, api.limits.maxFrameBytes));
  };
  const tab = new Tab(api.budgets);
  const frames = serveFrames(api, {
    tab,
    sendsParams: false,
    connect: () => connect({ api, tab, identify: () => caller }),
    send,
    close,
  });
  const stopListening = listenToPort(port, onText, close);
  return close;
}

/** A port cannot be opened again as a socket can, so only the one call is refused. Its id leads the frame. */
function frameTooLarge(frame: string, limit: number): string {
  const message = `The message is ${Buffer.byteLength(frame)} bytes long; the limit is ${limit}. ${raise('maxFrameBytes')}`;
  return JSON.stringify({ id: leadingId(frame), error: wireError('PAYLOAD_TOO_LARGE', message) });
}
