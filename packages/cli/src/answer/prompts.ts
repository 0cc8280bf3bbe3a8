// The prompts for one question. Each starts on something that sends nothing, so a stray Enter never answers or skips.
import type { Readable } from 'node:stream';
import { styleText } from 'node:util';
import { isCancel, log, multiselect, password, select, text } from '@clack/prompts';
import { oneLine, printable } from '../printable.ts';
import type { Choice, Prompts } from '../prompt-types.ts';
import { fromEditable, type Keyboard, toEditable, withoutSigns } from './keyboard.ts';
import { printListing } from './listing.ts';

/** What was entered for one question and not yet delivered. It never holds a secret. */
export interface Draft {
  /** As typed, by the draft's name. */
  readonly texts: Map<string, string>;
  readonly values: Map<string, unknown>;
}

/** One question's time on the screen. */
export interface Showing extends Pick<Prompts, 'showAttachments' | 'alsoApproves'> {
  keyboard: Keyboard;
  draft: Draft;
  /** Aborts when the question has ended, or the person leaves. */
  signal: AbortSignal;
  /** Whether other people are asked too. */
  isShared: boolean;
  /** The time left, and the like. */
  status(): string;
  beforeConfirming(): void;
  escapeHint: string;
}

const noAnswer = -1;

// A prompt draws all its text again on every key and every tick.
const longestToEdit = 10_000;

export function promptsFor(given: Showing): Prompts {
  const showing = { ...given, status: () => given.status() + styleText('dim', ` · ${given.escapeHint}`) };
  const { texts, values } = showing.draft;
  return {
    values,
    showAttachments: showing.showAttachments,
    alsoApproves: showing.alsoApproves,
    async chooseOne(title, choices, initial) {
      const options = [{ value: noAnswer, label: 'No answer yet' }, ...rowsOf(choices)];
      const initialValue = choices.findIndex(({ value }) => value === initial);
      const row = await show(showing, title, select<number>, { options, initialValue, maxItems: mostRows() });
      return choices[row ?? noAnswer]?.value;
    },
    async chooseSome(title, choices, initial = []) {
      const initialValues = choices.flatMap(({ value }, row) => (initial.includes(value) ? [row] : []));
      const list = { options: rowsOf(choices), initialValues, maxItems: mostRows(), required: false };
      const rows = await show(showing, title, multiselect<number>, list);
      return rows && choices.filter((_, row) => rows.includes(row)).map(({ value }) => value);
    },
    async text(title, { placeholder, draftName = '', initial = '' } = {}) {
      const isTooLong = initial.length > longestToEdit;
      const asShown = isTooLong ? '' : toEditable(initial);
      const hint = isTooLong ? 'Too long to edit here. Enter keeps it' : placeholder && oneLine(placeholder);
      let wasLeft = false;
      const options = { placeholder: hint, initialValue: texts.get(draftName) ?? asShown };
      const typed = await show(showing, title, text, options, () => {
        wasLeft = true;
      });
      if (typed === undefined) return undefined;
      texts.set(draftName, typed);
      if (wasLeft) return undefined;
      return typed === asShown ? initial : fromEditable(typed, isTooLong ? '' : initial);
    },
    async secret(title) {
      const typed = await show(showing, title, password, {});
      return typed === undefined ? undefined : withoutSigns(typed);
    },
    async confirm(title) {
      showing.beforeConfirming();
      const typed = await show(showing, title, text, {});
      return typed?.trim().toLowerCase() === 'yes';
    },
    forget: (draftName) => void texts.delete(draftName),
    listing: printListing,
    say: (message) => log.message(styleText('dim', printable(message))),
    warn: (message) => log.warn(oneLine(message)),
  };
}

/** Rows are known by their index, since a choice's value can be anything. */
function rowsOf(choices: readonly Choice<unknown>[]): Choice<number>[] {
  return choices.map(({ label, hint }, value) => ({ value, label: oneLine(label), hint: hint && oneLine(hint) }));
}

/** A longer list scrolls. Left to fill the screen, it would push the question off it. */
export function mostRows(): number {
  return Math.floor(process.stdout.rows / 3);
}

type WayOut = 'back' | 'skip' | 'later' | 'extend' | 'denyInstead' | 'askBack';

/** With no `offers`, the question cannot be answered here, and there is nothing to go back to. */
export async function askForWayOut(
  showing: Showing,
  offers: Record<Exclude<WayOut, 'back' | 'skip'>, boolean> | undefined,
): Promise<WayOut> {
  const hint = showing.isShared ? 'leave it to the others' : 'the agent is told that you declined';
  const options: Choice<WayOut>[] = [
    offers
      ? { value: 'back', label: 'Back to the question' }
      : { value: 'later', label: 'Later', hint: 'leave it waiting' },
  ];
  if (offers?.askBack) options.push({ value: 'askBack', label: 'Ask the agent', hint: 'the question stays open' });
  options.push({ value: 'skip', label: 'Skip', hint });
  if (offers?.later) options.push({ value: 'later', label: 'Later', hint: 'show the next question first' });
  if (offers?.extend) options.push({ value: 'extend', label: 'More time', hint: 'up to 5 minutes from now' });
  if (offers?.denyInstead) options.push({ value: 'denyInstead', label: 'Deny one that I approved earlier' });
  return (await show(showing, 'Nothing was sent', select<WayOut>, { options })) ?? 'back';
}

interface Shown {
  message: string;
  input?: Readable;
  signal?: AbortSignal;
}

/** Runs one prompt, under a title that counts down. Undefined if it was left by Esc, or by the showing's signal. */
export async function show<Options extends Shown, Value>(
  { keyboard, signal, status }: Pick<Showing, 'keyboard' | 'signal' | 'status'>,
  title: string,
  prompt: (options: Options) => Promise<Value>,
  options: Omit<Options, keyof Shown>,
  onEscape?: () => void,
): Promise<Exclude<Value, symbol> | undefined> {
  if (signal.aborted) return undefined;
  // A prompt that has finished still listens to its signal, so each gets one of its own.
  const own = new AbortController();
  const abort = (): void => own.abort();
  signal.addEventListener('abort', abort);
  // A prompt reads its message whenever it draws, and a resize is the only way to make it draw.
  const ticker = setInterval(() => process.stdout.emit('resize'), 250);
  try {
    const value = await keyboard.lendTo(
      (input) =>
        prompt({
          ...options,
          input,
          signal: own.signal,
          get message() {
            return `${oneLine(title)} · ${status()}`;
          },
        } as Options),
      onEscape,
    );
    return isCancel(value) ? undefined : (value as Exclude<Value, symbol>);
  } finally {
    clearInterval(ticker);
    signal.removeEventListener('abort', abort);
  }
}
