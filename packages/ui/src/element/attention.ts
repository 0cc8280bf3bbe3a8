import { DEFAULT_NAME, type Question, type QuestionMessage } from '@askuser/core';
import { type FormLabels, fillLabel } from '../form/labels.ts';

/** Calls a person back to a hidden tab, in the ways that the host has chosen: `desktop`, `sound` and `title`. */
export class Attention {
  readonly #shown = new Map<string, Notification>();
  readonly #onActivate: (id: string) => void;
  /** How many reminders and messages from its agent each question has had. */
  #known = new Map<string, number>();
  #titlePrefix = '';

  constructor(onActivate: (id: string) => void) {
    this.#onActivate = onActivate;
  }

  update(pending: readonly Question[], ways: string, labels: FormLabels): void {
    const isWanted = (way: string): boolean => document.hidden && ways.includes(way);
    const asked = pending.filter((question) => this.#known.get(question.id) !== callsFor(question));
    this.#known = new Map(pending.map((question) => [question.id, callsFor(question)]));
    for (const id of this.#shown.keys()) if (!this.#known.has(id) || !document.hidden) this.#withdraw(id);
    if (isWanted('desktop')) for (const question of asked.slice(-3)) this.#show(question, labels);
    if (isWanted('sound') && asked.length > 0) chime();
    this.#countInTitle(isWanted('title') ? pending.length : 0);
  }

  close(): void {
    for (const id of this.#shown.keys()) this.#withdraw(id);
    this.#countInTitle(0);
  }

  #show(question: Question, labels: FormLabels): void {
    const { id, agent, workflow, type } = question;
    if (globalThis.Notification?.permission !== 'granted') return;
    const where = workflow === DEFAULT_NAME ? '' : ` ${fillLabel(labels.inWorkflow, { workflow })}`;
    const message = saidAbout(question).at(-1);
    const title = fillLabel(message || type === 'notice' ? labels.says : labels.asks, { agent }) + where;
    // One that only took another's place would make no sound.
    this.#withdraw(id);
    try {
      // The tag makes several tabs show one notification.
      const notification = new Notification(title, { body: message?.text ?? question.question, tag: `askuser ${id}` });
      notification.onclick = () => {
        window.focus();
        this.#onActivate(id);
      };
      this.#shown.set(id, notification);
    } catch {
      // Phones allow notifications only from a service worker.
    }
  }

  #withdraw(id: string): void {
    this.#shown.get(id)?.close();
    this.#shown.delete(id);
  }

  // The host may have set a new title meanwhile, so only our own prefix is taken off.
  #countInTitle(count: number): void {
    const prefix = count > 0 ? `(${count})` : '';
    if (!prefix && !this.#titlePrefix) return;
    const { title } = document;
    const bare = title.startsWith(this.#titlePrefix) ? title.slice(this.#titlePrefix.length).trim() : title;
    const counted = `${prefix} ${bare}`.trim();
    if (counted !== title) document.title = counted;
    this.#titlePrefix = prefix;
  }
}

function callsFor(question: Question): number {
  return (question.reminded ?? 0) + saidAbout(question).length;
}

function saidAbout({ messages = [] }: Question): QuestionMessage[] {
  return messages.filter(({ from }) => from === 'agent');
}

/** Two soft notes, made here so that no file need be loaded. Browsers allow sound only once the page has been used. */
function chime(): void {
  if (navigator.userActivation?.hasBeenActive === false) return;
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 660 });
  const volume = new GainNode(audio, { gain: 0.15 });
  tone.frequency.setValueAtTime(880, 0.12);
  volume.gain.setTargetAtTime(0, 0.15, 0.08);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  setTimeout(() => audio.close(), 1000);
}
