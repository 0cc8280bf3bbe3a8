import type { ConnectionState, UserClient, UserState } from '@askuser/client';
import { hasAct, isAskUserError, isBlank, isLeftToOthers, isOpenAct, isWatcher, type Question } from '@askuser/core';
import { untilNextSecond } from '../form/countdown.ts';
import { type Draft, emptyDraft, type Form } from '../form/form.ts';
import { hasFields, typeOf } from '../question-types/index.ts';
import type { FieldLogic } from '../question-types/question-type.ts';
import { Attachments } from './attachments.ts';
import { type FormConversation, saveMessage, unsentMessageOf } from './conversation.ts';
import { drafts, eraseDraft, loadDraft, type Sent, saveDraft, withoutSecrets } from './drafts.ts';
import { findIn, findOpen } from './find.ts';
import { isRepeatedPress } from './next-approval.ts';
import { endingIn, endingOf, isStale, type Sending, sendingOf, startSending, wasDelivered } from './sending.ts';
import { isSettling, settle } from './settling.ts';
import { hasTypedText, stateOf, wasSubmitted } from './state.ts';
import { guardForm } from './stray-input.ts';
import type { Ending, FormController, FormControllerOptions, FormPhase, FormState } from './types.ts';

/** Gives undefined while the fields' logic is loading, and then calls back. Null if it cannot be had. */
type LoadFields = (onLoad: () => void) => { readonly fieldLogic: FieldLogic } | null | undefined;

/** Long enough to notice that the action is no longer the one that was read. */
const afterEditMs = 1_500;

/** One question's form, from its first draft to its ending. `state.ts` works out what a page shows of it. */
export class Controller implements FormController {
  readonly id: string;
  readonly #client: UserClient;
  readonly #locale: string;
  readonly #loadFields: LoadFields;
  readonly #attachments: Attachments;
  readonly #followers = new Set<() => void>();
  #stops: (() => void)[] = [];
  #subscribers = 0;
  #ticker: ReturnType<typeof setTimeout> | undefined;
  #state: FormState | undefined;
  #question: Question | undefined;
  #draft: Draft = emptyDraft;
  #phase: FormPhase = { name: 'editing' };
  #connection: ConnectionState = 'connecting';
  #guarded: HTMLElement | undefined;
  /** An ending that the feed told of while this form was sending. Only the reply can tell whether this form caused it. */
  #endingHeard: Ending | undefined;
  #messageStatus: FormConversation['status'] = 'editing';
  #showsProblems = false;
  #needsDismissal = false;
  #wasPressIgnored = false;
  #isExtending = false;
  #hasLookedUp = false;

  constructor(client: UserClient, id: string, loadFields: LoadFields, { locale }: FormControllerOptions = {}) {
    this.id = id;
    this.#client = client;
    this.#loadFields = loadFields;
    this.#locale = locale ?? globalThis.navigator?.language ?? 'en';
    this.#attachments = new Attachments(client, () => this.#changed());
    this.#readClientState(client.getState());
    const sending = sendingOf(client, id);
    if (sending) this.#followSending(sending);
  }

  /** As `subscribe`, but with no first call and no ticking, for a question that is not on screen. */
  follow(onChange: () => void): () => void {
    const client = this.#client;
    this.#followers.add(onChange);
    if (this.#followers.size === 1) {
      this.#hasLookedUp = false;
      this.#stops = [
        client.on('settled', (question) => question.id === this.id && this.#onSettled(question)),
        client.subscribe((state) => this.#onClientState(state)),
      ];
    }
    return () => {
      if (this.#followers.delete(onChange) && this.#followers.size === 0) for (const stop of this.#stops) stop();
    };
  }

  readonly subscribe: FormController['subscribe'] = (listener) => {
    let isOn = false;
    const unfollow = this.follow(() => isOn && listener(this.getState()));
    this.#subscribers++;
    this.#changed();
    isOn = true;
    listener(this.getState());
    return () => {
      if (isOn && --this.#subscribers === 0) clearTimeout(this.#ticker);
      isOn = false;
      unfollow();
    };
  };

  readonly getState: FormController['getState'] = () => {
    const question = this.#question;
    this.#state ??=
      question &&
      stateOf(
        {
          question,
          form: this.#formOf(question),
          draft: this.#draft,
          messageStatus: this.#messageStatus,
          phase: this.#phase,
          showsProblems: this.#showsProblems,
          connection: this.#connection,
          attachments: this.#attachments.list(question),
          isAllShown: this.#attachments.isAllShown(question),
          needsDismissal: this.#needsDismissal,
          wasPressIgnored: this.#wasPressIgnored,
        },
        this.#client.now(),
      );
    return this.#state;
  };

  readonly edit: FormController['edit'] = (change) => {
    const state = this.getState();
    if (state?.isEditable) {
      this.#draft = change(state.form);
      this.#phase = { name: 'editing' };
      saveDraft(state.question, this.#draft, undefined);
    }
    // Also after a refused edit, so that the page undoes it.
    this.#changed();
    if (this.getState()?.canExtend) this.extend();
  };

  readonly submit: FormController['submit'] = () => this.#send('answer', 'answer');

  readonly approve: FormController['approve'] = () => {
    // The pointer cannot reach a form that has only just come, but keys that were typed for the host's page can.
    if (!this.getState()?.canApprove || (this.#guarded && isSettling(this.#guarded))) return false;
    if (!this.#guarded || !isRepeatedPress(this.id)) return this.#send('approve', 'approval');
    this.#wasPressIgnored = true;
    this.#changed();
    return false;
  };

  readonly deny: FormController['deny'] = () => this.#send('deny', 'denial');

  readonly skip: FormController['skip'] = () => void this.#send('skip', 'skip');

  readonly extend: FormController['extend'] = async () => {
    if (this.#isExtending) return;
    this.#isExtending = true;
    // The feed tells of an ending or of being offline. After any other failure the offer still stands.
    await this.#client.extend(this.id).catch(() => {});
    this.#isExtending = false;
  };

  readonly typeMessage: FormController['typeMessage'] = (text) => {
    if (this.#messageStatus === 'failed') this.#messageStatus = 'editing';
    if (this.getState()?.isEditable) this.#keepMessage(text ? { text } : undefined);
    this.#changed();
    if (this.getState()?.canExtend) this.extend();
  };

  readonly sendMessage: FormController['sendMessage'] = () => {
    const conversation = this.getState()?.conversation;
    if (!conversation?.canSend) return false;
    const message = { text: conversation.text, sentAfter: conversation.messages.length };
    this.#messageStatus = 'sending';
    this.#keepMessage(message);
    this.#changed();
    this.#client
      .sendMessage(this.id, message.text)
      .then(
        () => {
          this.#messageStatus = 'editing';
          if (this.#draft.message === message && !this.isOver) this.#keepMessage(undefined);
        },
        () => (this.#messageStatus = 'failed'),
      )
      .then(() => this.#changed());
    return true;
  };

  readonly stopUpload: FormController['stopUpload'] = () => sendingOf(this.#client, this.id)?.upload.stop.abort();

  readonly loadAttachments: FormController['loadAttachments'] = () => {
    if (this.#question) this.#attachments.load(this.#question);
  };

  readonly markDrawn: FormController['markDrawn'] = (part, isShown = true) =>
    this.#attachments.markDrawn(part, isShown);

  readonly dismiss: FormController['dismiss'] = () => {
    if (!this.#needsDismissal || !this.#question) return;
    this.#needsDismissal = false;
    eraseDraft(this.#question);
    this.#changed();
  };

  readonly guard: FormController['guard'] = (element) => {
    const stop = guardForm(element, this.id);
    this.#guarded = element;
    return () => {
      stop();
      this.#guarded = undefined;
      this.#attachments.forgetDrawn();
    };
  };

  get hasDraft(): boolean {
    return this.#draft !== emptyDraft;
  }

  get isOver(): boolean {
    return this.#phase.name === 'sent' || this.#phase.name === 'ended';
  }

  #keepMessage(message: Draft['message']): void {
    this.#draft = { ...this.#draft, message };
    saveMessage(this.#question as Question, this.#draft);
  }

  #formOf(question: Question): Form {
    const logic = this.#logicFor(question);
    return typeOf(question, logic).formOf(question, this.#draft, this.#locale, logic);
  }

  /** Undefined while the logic is loading, and null if the question needs none or it cannot be had. */
  #logicFor(question: Question, onLoad = () => this.#changed()): FieldLogic | null | undefined {
    const loaded = hasFields(question) ? this.#loadFields(onLoad) : null;
    return loaded === null ? null : loaded?.fieldLogic;
  }

  #send(act: 'answer' | 'approve' | 'deny' | 'skip', sent: Sent): boolean {
    const state = this.getState();
    if (!state?.isEditable || !hasAct(state.question, act)) return false;
    const { question, form } = state;
    const isValid = sent === 'skip' || (sent === 'denial' ? !form.problems.text : form.isValid);
    if (isValid) {
      saveDraft(question, this.#draft, sent);
      // Another form of this page may have sent something else a moment ago, and only one of the two can count.
      if (sendingOf(this.#client, this.id)) this.#phase = { name: 'failed', sent };
      else this.#followSending(startSending(this.#client, question, sent, form));
    } else this.#showsProblems = true;
    this.#changed();
    return isValid;
  }

  async #followSending({ sent, reply, upload }: Sending): Promise<void> {
    this.#phase = { name: 'sending', sent, upload: upload.progress };
    upload.watchers.push(() => {
      this.#phase = { name: 'sending', sent, upload: upload.progress };
      this.#changed();
      // Someone whose files are going up is there, as much as someone who types.
      const state = this.getState();
      if (state?.countdown.isLastMinute && isOpenAct(state.question, 'extend')) this.extend();
    });
    try {
      const ended = await reply;
      // The feed may have told of someone else's later act before this reply came.
      const latest = (ended.status === 'pending' && this.#endingHeard && this.#question) || ended;
      this.#finish(latest, { name: 'sent', sent });
      this.#readClientState(this.#client.getState());
    } catch (error) {
      const ending = endingIn(error) ?? this.#endingHeard;
      // The refusal may come before the feed has told who was first.
      if (ending && this.#question?.users) await this.#lookUp();
      if (ending && this.#question)
        this.#finish(this.#question, { name: 'ended', ending: this.#endingHeard ?? ending, sent });
      else if (error === upload.stop.signal.reason && this.#question) {
        this.#phase = { name: 'editing' };
        saveDraft(this.#question, this.#draft, undefined);
      } else
        this.#phase = isStale(error)
          ? { name: 'editing' }
          : { name: 'failed', sent, error, ...(isAskUserError(error, 'forbidden') && { isRefused: true }) };
    }
    this.#changed();
  }

  /** Only the question says who is answering, so the draft is loaded with its first version. */
  #learn(question: Question): void {
    const saved = this.#question ? undefined : loadDraft(question);
    this.#question = question;
    this.#draft = saved ?? this.#draft;
    if (saved?.sent && this.#phase.name === 'editing') this.#phase = { name: 'failed', sent: saved.sent };
  }

  /** Returns whether anything that the form shows has changed. */
  #readClientState(state: UserState): boolean {
    const { connection } = state;
    const [question, before] = [findOpen(state, this.id), this.#question];
    if (question && before && ((question.inputVersion ?? 0) > (before.inputVersion ?? 0) || isWatcher(before)))
      this.#askAgain();
    const isRevised = question !== undefined && question !== before && !this.isOver;
    const isReconnected = connection !== this.#connection;
    this.#connection = connection;
    if (isRevised) {
      this.#learn(question);
      // A draft is saved with its question's deadline.
      const saved = loadDraft(question);
      if (saved) saveDraft(question, saved, saved.sent);
    }
    if (isReconnected && connection === 'open' && this.#attachments.hasFailed) this.loadAttachments();
    return isRevised || isReconnected;
  }

  /** Someone has edited the input, or a watcher has come to be asked. A press that was aimed at the old form must miss. */
  #askAgain(): void {
    if (this.isOver) this.#draft = emptyDraft;
    if (this.#phase.name !== 'sending') this.#phase = { name: 'editing' };
    this.#endingHeard = undefined;
    this.#needsDismissal = false;
    if (this.#guarded) settle(this.#guarded, afterEditMs);
  }

  // A form ends when its ending is known, not when it leaves `pending`: after a reconnection the ending comes later.
  #onClientState(state: UserState): void {
    if (this.#readClientState(state)) this.#changed();
    const responded = state.responded && findIn(state.responded, this.id);
    if (responded) this.#onSettled(responded);
    if (state.connection !== 'open' || this.#hasLookedUp || this.isOver) return;
    this.#hasLookedUp = true;
    if (!findOpen(state, this.id)) this.#lookUp();
  }

  /** For a question that ended while nothing was listening. */
  async #lookUp(): Promise<void> {
    try {
      const question = await this.#client.getQuestion(this.id);
      if (question.status !== 'pending' || isLeftToOthers(question)) this.#onSettled(question);
    } catch (error) {
      if (!isAskUserError(error, 'not_found')) this.#hasLookedUp = false;
      else if (this.#question) this.#onSettled({ ...this.#question, status: 'unknown' });
      // The draft may be for another user or server in this tab, so it is kept for as long as it could be sent.
      else if (!Object.values(drafts.get(this.id) ?? {}).some(({ expiresAt }) => expiresAt > this.#client.now()))
        drafts.delete(this.id);
    }
  }

  /** The question has ended, or is shared and has this person's response. */
  #onSettled(question: Question): void {
    if (this.isOver) return;
    this.#learn(question);
    // Only the fields can tell whether a draft holds anything, and whether that is what the agent got.
    const logic = this.hasDraft ? this.#logicFor(question, () => this.#onSettled(question)) : null;
    if (logic === undefined) return;
    const phase = this.#phase;
    const ending = endingOf(question);
    const sent = phase.name === 'failed' ? phase.sent : undefined;
    if (phase.name === 'sending') this.#endingHeard = ending;
    else if (sent && wasDelivered(question, sent, this.#formOf(question), this.#logicFor(question)))
      this.#finish(question, { name: 'sent', sent });
    else this.#finish(question, { name: 'ended', ending, sent });
    this.#changed();
  }

  #finish(question: Question, phase: FormPhase): void {
    this.#learn(question);
    this.#phase = phase;
    const hasText = hasTypedText(this.#formOf(question)) || !isBlank(unsentMessageOf(question, this.#draft));
    this.#needsDismissal = phase.name === 'ended' && (wasSubmitted(phase) || hasText);
    this.#draft = withoutSecrets(question, this.#draft);
    if (!this.#needsDismissal) eraseDraft(question);
  }

  #changed(): void {
    this.#state = undefined;
    clearTimeout(this.#ticker);
    if (this.#subscribers > 0 && this.#question && !this.isOver)
      this.#ticker = setTimeout(() => this.#changed(), untilNextSecond(this.#question, this.#client.now()));
    for (const follower of [...this.#followers]) if (this.#followers.has(follower)) follower();
  }
}
