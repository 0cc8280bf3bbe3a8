import type { Question, UserClient, UserState } from '@askuser/client';
import { Controller } from '../controller/controller.ts';
import { drafts } from '../controller/drafts.ts';
import type { Labels } from '../form/labels.ts';
import { Card, forgetPutOff } from './card.ts';
import { loadFields } from './on-demand.ts';
import { cardsOutOfView, placesOf } from './places.ts';

const mostPlainNotices = 3;
const readingTimeMs = 10_000;

/** Decides which question is in the modal, which wait, and what the person must be told. It draws nothing. */
export class Queue {
  readonly client: UserClient;
  /** The card in the modal. It changes only by the person's act, or when its question ends. */
  current: Card | undefined;
  /** Of questions that ended by someone else's act or by time, or that still wait for other people. */
  notices: Card[] = [];
  /** What the person did to close the modal, for those who cannot see it close. */
  receipt: keyof Labels | undefined;
  readonly #cards = new Map<string, Card>();
  /** How to stop following each question. */
  readonly #followed = new Map<string, () => void>();
  /** Questions known to have ended that the client still lists: a refusal can come before the feed's news. */
  readonly #ended = new Set<string>();
  readonly #onChange: () => void;
  readonly #stops: (() => void)[];
  #workflow: string | undefined;
  #hasSeenSnapshot = false;

  constructor(client: UserClient, workflow: string | undefined, onChange: () => void) {
    this.client = client;
    this.#workflow = workflow;
    this.#onChange = onChange;
    this.#stops = [
      client.on('settled', (question) => {
        this.#updateNotice(question);
        // After a reconnection an ending comes with no change of state.
        if (question.users) this.#onChange();
      }),
      client.subscribe((state) => this.#onState(state)),
    ];
  }

  get all(): Card[] {
    return [...this.#cards.values()];
  }

  /** The cards that the modal steps through, oldest first. */
  get queued(): Card[] {
    return this.all.filter((card) => this.#isQueued(card));
  }

  /** The cards of workflows that are not on screen. */
  get elsewhere(): Card[] {
    return this.all.filter((card) => !this.#isQueued(card));
  }

  /** What the dock counts: the queue, and the forms in the page that are scrolled out of view. */
  get docked(): Card[] {
    return [...this.queued, ...cardsOutOfView()];
  }

  /** The one whose time the dock shows. */
  get mostUrgent(): Card | undefined {
    return soonestOf(this.docked);
  }

  /** Of all the questions that wait for the person behind the one in the modal, the first to expire. */
  get nextToExpire(): Card | undefined {
    return soonestOf(this.all.filter((card) => card !== this.current && card.state.isEditable));
  }

  setWorkflow(workflow: string | undefined): void {
    if (workflow === this.#workflow) return;
    this.#workflow = workflow;
    for (const card of this.all) card.isInvited = false;
    if (this.current && !this.#isQueued(this.current)) this.#leave();
    this.#changed();
  }

  /** Lets go of the questions that have a place in the page, and takes back those that have lost theirs. */
  giveWay(): void {
    for (const card of [this.current, ...this.all, ...this.notices]) {
      if (!card || !placesOf(card.question)[0]) continue;
      this.#unfollow(card.question.id);
      this.notices = this.notices.filter((notice) => notice !== card);
      if (card === this.current) this.current = undefined;
    }
    this.#onState(this.client.getState());
  }

  /** Shows a question, by default the most urgent. Returns its card, if there is one. */
  open(id?: string): Card | undefined {
    const card = id === undefined ? this.mostUrgent : this.#cards.get(id);
    if (!card) return undefined;
    for (const other of this.all) {
      if (this.#workflow !== undefined && other.question.workflow !== card.question.workflow) continue;
      other.isInvited = true;
      other.isPutOff = false;
    }
    this.#leave();
    this.current = card;
    this.#changed();
    return card;
  }

  /** Moves to the next or the previous question, and round at the ends. */
  step(by: 1 | -1): void {
    const { queued, current } = this;
    if (current) this.current = queued.at((queued.indexOf(current) + by) % queued.length);
    this.#changed();
  }

  putOff(): void {
    for (const card of this.queued) card.isPutOff = true;
    this.#leave();
    this.#changed();
  }

  /** Moves a notification's questions to the dock. */
  putOffWorkflow(workflow: string): void {
    for (const card of this.elsewhere) if (card.question.workflow === workflow) card.isPutOff = true;
    this.#changed();
  }

  /** The person has read why a question ended. */
  dismiss(card: Card): void {
    card.controller.dismiss();
    this.notices = this.notices.filter((notice) => notice !== card);
    if (card === this.current) this.current = undefined;
    this.#changed();
  }

  /** A notice that holds what the person entered stays until they dismiss it. */
  forgetPlainNotices(before: number = Number.POSITIVE_INFINITY): void {
    this.notices = this.notices.filter((card) => card.state.needsDismissal || card.noticedAt > before);
  }

  close(): void {
    for (const stop of [...this.#stops, ...this.#followed.values()]) stop();
  }

  /** A notice that says "1 of 2 approvals" must not go on saying so. */
  #updateNotice(question: Question): void {
    for (const card of this.notices) if (card.question.id === question.id) card.later = question;
  }

  #onState({ pending, responded = [], connection }: UserState): void {
    for (const question of responded) this.#updateNotice(question);
    const asked = pending.filter(
      (question) => !this.#followed.has(question.id) && !this.#ended.has(question.id) && !placesOf(question)[0],
    );
    for (const { id } of asked) this.#follow(id);
    // One that is asked again must not also be said to have this person's approval.
    this.notices = this.notices.filter((card) => !this.#cards.has(card.question.id));
    if (asked.length > 0) this.forgetPlainNotices(Date.now() - readingTimeMs);
    for (const id of this.#ended) if (!pending.some((question) => question.id === id)) this.#ended.delete(id);
    if (connection === 'open' && !this.#hasSeenSnapshot) {
      this.#hasSeenSnapshot = true;
      // What is left of questions that ended while the page was away.
      for (const id of drafts.ids()) if (!this.#followed.has(id)) this.#follow(id);
      forgetPutOff(this.client.now());
    }
    this.#changed();
  }

  #follow(id: string): void {
    const card = new Card(new Controller(this.client, id, loadFields));
    const update = (): void => {
      if (card.controller.isOver) this.#remove(card);
      // An agent's notice was followed for its draft, which is the corner's to look after.
      else if (card.controller.getState()?.question.type === 'notice') this.#unfollow(id);
      else if (card.controller.getState()) this.#cards.set(id, card);
    };
    const stop = card.controller.follow(() => {
      // The first call may come at once, before there is a way to stop.
      if (!this.#followed.has(id)) return;
      update();
      this.#changed();
    });
    this.#followed.set(id, stop);
    update();
  }

  /** Returns whether it was listed. */
  #unfollow(id: string): boolean {
    this.#followed.get(id)?.();
    this.#followed.delete(id);
    return this.#cards.delete(id);
  }

  #remove(card: Card): void {
    const { question, phase, messages, needsDismissal } = card.state;
    const { id } = question;
    const wasListed = this.#unfollow(id);
    const wasTouched = card.isPutOff || needsDismissal || messages.includes('notSent');
    this.#ended.add(id);
    card.isPutOff = false;
    // It was followed only for a draft, which has turned out to be another person's.
    if (!wasListed && !card.controller.hasDraft) return;
    if (phase.name !== 'ended') {
      // The agent still waits, and the person must not think that they have ended it.
      if (question.status === 'pending') this.#notify(card);
      else this.receipt = messages[0];
      if (card === this.current) this.current = undefined;
    } else if (card === this.current) {
      // Someone may be typing in it. If it closed, the rest of their keys would land in the page or the next question.
      if (!needsDismissal) this.#leave();
    } else if (wasTouched || phase.sent || !wasListed || ['expired', 'cancelled', 'unknown'].includes(phase.ending)) {
      this.#notify(card);
    }
  }

  #leave(): void {
    if (this.current?.hasEnded) this.#notify(this.current);
    this.current = undefined;
  }

  #notify(card: Card): void {
    card.noticedAt = Date.now();
    const notices = [...this.notices, card];
    const surplus = notices.filter(({ state }) => !state.needsDismissal).slice(0, -mostPlainNotices);
    this.notices = notices.filter((notice) => !surplus.includes(notice));
  }

  #isQueued(card: Card): boolean {
    return this.#workflow === undefined || card.question.workflow === this.#workflow || card.isInvited || card.isPutOff;
  }

  #changed(): void {
    this.current ??= this.queued.find((card) => !card.isPutOff);
    if (this.current) this.receipt = undefined;
    this.#onChange();
  }
}

function soonestOf(cards: Card[]): Card | undefined {
  return cards.sort((a, b) => +a.question.expiresAt - +b.question.expiresAt)[0];
}
