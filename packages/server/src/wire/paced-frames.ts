import type { AskUserError } from '@askuser/core';
import type { Tab } from '../budgets/tab.ts';
import { KIB } from '../weight.ts';

/** Up to this length a frame is never refused. It may be the one that stops a feed, and so makes room. */
const smallFrame: number = KIB;
const weightOfWaitingFrame = 128;

export interface FrameReader {
  read(text: string, isBinary: boolean): void;
  /** The frame has no room to wait in. */
  refuse(text: string, refusal: AskUserError): void;
  /** Stops more frames from coming, until the returned function is called. */
  stopReading?(): () => void;
}

/** Gives a function that takes a connection's frames, and has them read in order, each in its turn of the event loop. */
export function pacedFrames(tab: Tab, { read, refuse, stopReading }: FrameReader): FrameReader['read'] {
  let waiting: { text: string; isBinary: boolean }[] | undefined;

  async function readWaiting(firstTurn: Promise<void>): Promise<void> {
    const readOn = stopReading?.();
    let turn: Promise<void> | undefined = firstTurn;
    for (let next = waiting?.[0]; next; next = waiting?.[0]) {
      await (turn ?? tab.turnToParse(next.text.length));
      turn = undefined;
      waiting?.shift();
      tab.add('input', -weightOfWaitingFrame - next.text.length);
      read(next.text, next.isBinary);
    }
    waiting = undefined;
    readOn?.();
  }

  return (text, isBinary) => {
    const turn = waiting ? undefined : tab.turnToParse(text.length);
    if (!waiting && !turn) return read(text, isBinary);
    const refusal = text.length > smallFrame && tab.refusal('input', text.length);
    if (refusal) return refuse(text, refusal);
    tab.add('input', weightOfWaitingFrame + text.length);
    waiting ??= [];
    waiting.push({ text, isBinary });
    if (turn) readWaiting(turn);
  };
}
