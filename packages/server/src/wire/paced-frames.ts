import type { AskUserError } from '@askuser/core';
import { payerOf } from '../access/payer.ts';
import { type Tab, UNNAMED } from '../budgets/tab.ts';
import { readyToParse } from '../json-depth.ts';
import { KIB } from '../weight.ts';
import { leadingName } from './messages.ts';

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

/** Gives a function that takes a connection's frames, and has them read in order, each in its turn of the event loop and with no excess depth. */
export function pacedFrames(tab: Tab, { read, refuse, stopReading }: FrameReader): FrameReader['read'] {
  let waiting: { text: string; isBinary: boolean }[] | undefined;

  async function readWaiting(firstTurn: Promise<void>): Promise<void> {
    const readOn = stopReading?.();
    let turn: Promise<void> | undefined = firstTurn;
    for (let next = waiting?.[0]; next; next = waiting?.[0]) {
      await (turn ?? tab.turnToParse(next.text.length));
      turn = undefined;
      const text = tab.hasLongInput ? await tab.inSteps(readyToParse(next.text)) : next.text;
      waiting?.shift();
      tab.add('input', -weightOfWaitingFrame - next.text.length);
      read(text, next.isBinary);
    }
    waiting = undefined;
    readOn?.();
  }

  /** Or else the first frames of one caller's many connections would wait in every newcomer's room, and ahead of theirs. */
  function nameFrom(text: string): void {
    const name = leadingName(text);
    if (name !== undefined) tab.moveTo(payerOf('trusted', { name }));
  }

  return (text, isBinary) => {
    if (text.length > smallFrame && tab.payer === UNNAMED) nameFrom(text);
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
