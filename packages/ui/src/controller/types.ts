import type { ConnectionState, UploadProgress } from '@askuser/client';
import type { Question, QuestionStatus } from '@askuser/core';
import type { Countdown } from '../form/countdown.ts';
import type { Draft, Form } from '../form/form.ts';
import type { Labels } from '../form/labels.ts';
import type { FormAttachment } from './attachments.ts';
import type { FormConversation } from './conversation.ts';
import type { Sent } from './drafts.ts';

export type Ending = Exclude<QuestionStatus, 'pending'>;

export type FormPhase =
  | { readonly name: 'editing' }
  /** `upload` says how far an answer's files have come. */
  | { readonly name: 'sending'; readonly sent: Sent; readonly upload?: UploadProgress | undefined }
  /** The last sending failed, or a reload cut it short. The person may try again. */
  | { readonly name: 'failed'; readonly sent: Sent; readonly isRefused?: boolean; readonly error?: unknown }
  /** The server has what the person sent. A shared question may still be pending, for other people. */
  | { readonly name: 'sent'; readonly sent: Sent }
  /** It ended, but not by this form. `sent` is what came too late. For a shared question, it may have ended only for this person. */
  | { readonly name: 'ended'; readonly ending: Ending; readonly sent?: Sent | undefined };

/** All that is needed to draw one question. */
export interface FormState {
  /** Its latest version. */
  readonly question: Question;
  readonly form: Form;
  readonly phase: FormPhase;
  /** False while it is being sent, and once it has ended. */
  readonly isEditable: boolean;
  /** Problems are shown only once the person has tried to send. */
  readonly showsProblems: boolean;
  readonly countdown: Countdown;
  readonly connection: ConnectionState;
  /** What the person must be told now, as names of labels. */
  readonly messages: readonly (keyof Labels)[];
  /** It is the last minute, and more time can be had. */
  readonly canExtend: boolean;
  readonly attachments: readonly FormAttachment[];
  /** What the person and the agent have said about the question. Undefined if the agent neither listens nor has said anything. */
  readonly conversation: FormConversation | undefined;
  /** It is an approval, and all that it shows has been drawn. */
  readonly canApprove: boolean;
  /** What the person typed, and what they picked if they sent it, for them to copy. It holds no secret. */
  readonly unsentText: string;
  /** It ended over what the person had typed or sent. Keep it on screen until they close it, and then call `dismiss`. */
  readonly needsDismissal: boolean;
}

/** The options of `createFormController`. */
export interface FormControllerOptions {
  /** How the person writes numbers. By default the browser's language. */
  readonly locale?: string;
}

/** Its methods are bound, so they can be passed around: `subscribe` and `getState` fit React's `useSyncExternalStore`. */
export interface FormController {
  /**
   * Calls the listener at once, on each change, and at each second of the countdown. Returns a function that stops it.
   * A controller with no listener holds no timer and no subscription, so there is nothing to close.
   */
  subscribe(listener: (state: FormState | undefined) => void): () => void;
  /** The same object until something changes. Undefined until the question is known. */
  getState(): FormState | undefined;
  /** `change` gets the form as it is now, and returns the next draft. In the last minute it also asks for more time. */
  edit(change: (form: Form) => Draft): void;
  /** Sends the form's answer, or shows its problems and returns false. It never approves. */
  submit(): boolean;
  /** Approves with the form's edits, or shows their problems. It returns false, and sends nothing, unless `canApprove`. */
  approve(): boolean;
  /** Denies, with the form's text as the reason. */
  deny(): boolean;
  /** Skips a question, or dismisses a notice. */
  skip(): void;
  /** Asks for more time. */
  extend(): void;
  /** Sets the text of a message to the agent. It is saved with the draft, and is no part of the answer. */
  typeMessage(text: string): void;
  /** Sends that message, which ends nothing and leaves the draft as it is. It returns false unless the conversation `canSend`. */
  sendMessage(): boolean;
  /** Stops the files that are going up, so that nothing is sent and the form can be edited again. */
  stopUpload(): void;
  /** Fetches the attachments, or those that failed. */
  loadAttachments(): void;
  /** Says that an attachment, by its index, or a markdown context is on the page, or with false that it cannot be. */
  markDrawn(part: number | 'context', isShown?: boolean): void;
  /** Erases what was kept of a question that has ended. */
  dismiss(): void;
  /**
   * Call it with the form's element when that comes on screen, and call what it returns when it leaves. It drops the clicks,
   * taps and keys that were meant for what was there before, also whenever a button moves on the screen. And it has Ctrl+Enter
   * press the `type="submit"` button.
   */
  guard(element: HTMLElement): () => void;
}
