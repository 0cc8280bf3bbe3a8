import type { Erasable, Erasure } from '../about.ts';
import type { Json } from '../input/json.ts';
import type { AttachmentInfo } from './attachments.ts';
import type { EditedInput } from './edited-input.ts';
import type { FileInfo } from './field-types/file.ts';
import type { Discussion } from './messages.ts';
import type { Answer, FormQuestionInput, QuestionInput } from './question-types/index.ts';
import type { LapsedResponse, QuestionResponse } from './responses.ts';
import type { Assignees, EscalationStep, Roster } from './team.ts';
import type { UsedUpload } from './used-upload.ts';
import type { Values, ValuesInput, ValuesOf } from './values.ts';

/** A status that a server stores. */
export type StoredStatus = 'pending' | 'answered' | 'denied' | 'skipped' | 'expired' | 'cancelled';

/** Only a user client gives `unknown`: to a question that it had as pending, and that the server no longer knows. */
export type QuestionStatus = StoredStatus | 'unknown';

/** The answer to one particular question, with its option ids as literal types, and a form's values by their fields. */
export type AnswerTo<Q extends QuestionInput> = {
  selected: (Q extends { options: readonly { id: infer Id }[] } ? Id : never)[];
  /** Nobody answered in time, and this is the option `assume`. */
  assumed?: true;
} & ([Q] extends [{ type: 'text' | 'notice'; allowFiles?: false | undefined } | { type: 'mixed'; textRequired: true }]
  ? { text: string }
  : { text?: string | undefined }) &
  ('allowFiles' extends keyof Q ? { files?: FileInfo[] | undefined } : unknown) &
  (Q extends FormQuestionInput ? { values: ValuesOf<Q['fields']> } : unknown) &
  (Q extends { type: 'approval'; action: { input: infer Input }; fields?: readonly (infer Edit)[] | undefined }
    ? { approved: true; input: EditedInput<Input, Edit> }
    : unknown);

export type Metadata = { [key: string]: Json };

export interface QuestionFacts<Time> extends Discussion<Time>, Erasable {
  readonly id: string;
  readonly key: string;
  readonly agent: string;
  /** Of a shared question: the reader if that is a person, and otherwise the first of `users`, or empty. */
  readonly user: string;
  /** Only on a shared question: those who are asked now. A group may leave it empty. */
  readonly users?: readonly string[];
  /** The `users` that it was first asked of by name. Present if a group, `except` or a reassignment can make them differ. */
  readonly named?: readonly string[];
  /** The group that it was first asked of. */
  readonly group?: string;
  /** Those who can never answer it. */
  readonly except?: readonly string[];
  /** Those who can read it now, and cannot answer. */
  readonly watchers?: readonly string[];
  /** Those who were asked, and have left their group or been reassigned away. */
  readonly formerUsers?: readonly string[];
  /** Each time that the agent gave it to other people, oldest first. */
  readonly reassigned?: readonly (Readonly<Assignees> & { readonly at: Time })[];
  /** How often the action's input has been edited under a quorum. Absent is 0. Send it with a response. */
  readonly inputVersion?: number;
  /** Who made the latest of those edits. */
  readonly editedBy?: string;
  /** The input that the agent gave. Present once `action.input` is an edited one. */
  readonly originalInput?: ValuesInput;
  /** The latest 100 of the responses that no longer count, oldest first. They are not in `responses`. */
  readonly lapsedResponses?: readonly LapsedResponse<Time>[];
  /** When those who have not responded are reminded, counted from the asking. */
  readonly remindAfterMs?: readonly number[];
  /** How many of those reminders have fallen due. */
  readonly reminded?: number;
  /** How many must approve. Absent if one is enough. */
  readonly quorum?: number;
  /** In the order of their times. One that has happened says when, in `at`. */
  readonly escalate?: readonly (EscalationStep & { readonly at?: Time })[];
  readonly workflow: string;
  readonly metadata?: Metadata;
  /** The id that a model gave the tool call which asked. Some models use one id in many turns. */
  readonly toolCallId?: string;
  /** The W3C trace context that it was asked in. */
  readonly traceparent?: string;
  /** `attachment(id, index)` gives the body of one. */
  readonly attachments?: readonly AttachmentInfo[];
  /** The task whose handler asked. */
  readonly parentId?: string;
  /** Of a notice that tells how a task ended. A reply continues that task. */
  readonly taskId?: string;
  /** Its asker listens, so its people can send messages. */
  readonly discuss?: true;
  /** Which of its asker's parts replies to them, in the asker's own words. */
  readonly listener?: string;
  /** What the agent goes on with if nobody answers in time. */
  readonly assume?: Answer;
  readonly status: QuestionStatus;
  /** It has expired, and the agent was given `assume`. */
  readonly assumed?: true;
  readonly answer?: Answer;
  /** The words that came with a denial. */
  readonly reason?: string;
  /** Of an approval that was given at a server with `proofs`. `verifyProof` checks it. */
  readonly proof?: string;
  readonly createdAt: Time;
  readonly expiresAt: Time;
  /** The latest that `extend` can make `expiresAt`. Absent if it cannot be extended at all. */
  readonly extendableUntil?: Time;
  /** The longest that a grant which is given on it will last. Only for an approval that offers one. */
  readonly grantMs?: number;
  readonly settledAt?: Time;
}

/** What every answer to a question of this type has. */
type AnswerOfType<Type> = Type extends 'approval'
  ? Answer & { approved: true; input: Values }
  : Type extends 'form'
    ? Answer & { values: Values }
    : Answer;

type WithOutcome<Q> = Q extends QuestionInput
  ? Q &
      (
        | { readonly status: 'answered'; readonly answer: AnswerOfType<Q['type']> }
        | { readonly status: Exclude<QuestionStatus, 'answered'> }
      )
  : never;

/** A question that was asked: its fields, with `multiple` and `allowOther` filled in, and what became of it. */
export type Question = WithOutcome<QuestionInput> &
  QuestionFacts<Date> & {
    /** Who answered or skipped, oldest first. */
    readonly responses: readonly QuestionResponse[];
  };

/** A question on the wire: times are epoch milliseconds. */
export type WireQuestion = QuestionInput &
  QuestionFacts<number> & {
    /** Rises with each change to a pending question, so that the later of two copies is known. Absent is 0. */
    readonly version?: number;
    /** Absent while there are none. `responsesOf` says what each leaves out. */
    readonly responses?: readonly QuestionResponse<number>[];
  };

/** A question in the store. */
export type QuestionRecord = WireQuestion & {
  readonly kind: 'question';
  readonly tenant: string;
  readonly roster?: Roster;
  /** A newer question with the same agent, user, workflow and topic takes this one's place. */
  readonly topic?: string;
  /** With `taskId`: its person may continue the task from a link or a channel, where no principal says what they may do. */
  readonly mayContinue?: true;
  /** A notice that no channel sends. */
  readonly inboxOnly?: true;
  /** For each of `messages`, a hash of its sender and key. Empty if it had no key. */
  readonly messageKeys?: readonly string[];
  /** No breaker refuses it, or counts its expiry. */
  readonly outsideBreaker?: true;
  /** How often its parent had changed agent when it was asked, if ever. Keys and grants start afresh each time. */
  readonly parentStint?: number;
  /** Stands for the attachments' bodies when a key is used again. */
  readonly attachmentsDigest?: string;
  /** Tells a repeat of its answer from one with other secrets. Only the process that made it can make it again. */
  readonly secretsMark?: string;
  /** Where the answer's files are kept, by their index. */
  readonly uploads?: readonly UsedUpload[];
  /** By these a server with `proofs` knows that it wrote what a pending approval asks, and who has approved so far. */
  readonly stamps?: readonly string[];
  readonly erasure?: Erasure;
  /** How often one person's words have been erased from it. */
  readonly wordsErased?: number;
  /** Its `createdAt` before a clock that went back had it begin again. */
  readonly formerCreatedAt?: number;
};
