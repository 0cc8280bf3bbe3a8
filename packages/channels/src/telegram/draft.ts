// What a person has ticked and typed so far. It is in the store, so any server can go on with it. Only the listener writes it.
import { DAY_MS, type Question } from '@askuser/core';
import type { ChannelHost, ChannelMessage } from '@askuser/server';
import type { ChatFile } from './files.ts';

export interface Draft {
  /** Rises when the buttons come to mean something else. A button carries it, so one from before does nothing. */
  readonly turn: number;
  /** Option ids. */
  readonly selected: readonly string[];
  readonly text?: string;
  readonly files?: readonly ChatFile[];
  /** What is typed next goes to the agent as a message. The rest of the draft waits meanwhile. */
  readonly isAsking?: boolean;
  /** In a form: the index of the field that is being asked, or the count of fields once all have been. */
  readonly step: number;
  readonly values: Readonly<Record<string, unknown>>;
  /** The id of the person's last message. The card moves below it. */
  readonly typedId?: number;
  /** The id of the card that was last used, if the receipt lacks it. A crash just after sending leaves such a card. */
  readonly strayId?: number;
}

export function readDraft({ state }: ChannelHost, { handle }: ChannelMessage): Promise<Draft | undefined> {
  return state.get<Draft>(`draft:${handle}`);
}

export function writeDraft({ state }: ChannelHost, { handle, question }: ChannelMessage, draft: Draft): Promise<void> {
  return state.set(`draft:${handle}`, draft, { until: keptUntil(question) });
}

/** The handle of the card that was last sent or used in a chat. Text that replies to nothing goes into its draft. */
export function readLatest({ state }: ChannelHost, chat: number): Promise<string | undefined> {
  return state.get<string>(`latest:${chat}`);
}

export function writeLatest({ state }: ChannelHost, { address, handle, question }: ChannelMessage): Promise<void> {
  return state.set(`latest:${address}`, handle, { until: keptUntil(question) });
}

function keptUntil({ expiresAt, extendableUntil = expiresAt }: Question): Date {
  return new Date(extendableUntil.getTime() + DAY_MS);
}
