// The prompts for one question. Each starts on something that sends nothing, so a stray Enter never answers or skips.
import type { Readable } from 'node:stream';
import { styleText } from 'node:util';
import type { AnswerInput, Question } from '@askuser/client/node';
import { isCancel, multiselect, select, text } from '@clack/prompts';
import { oneLine } from '../printable.ts';
import { type Keyboard, withoutSigns } from './keyboard.ts';

export interface Form {
  question: Question;
  keyboard: Keyboard;
  /** What was typed and not yet delivered, by question id. */
  drafts: Map<string, string>;
  /** Aborts when the question has ended, or the person leaves. */
  signal: AbortSignal;
  /** The time left, and the like. */
  status(): string;
}

// Rows are known by their index, since an option's id can be any text.
const [noAnswer, other] = [-1, -2];
const wayOutTitle = 'Nothing was sent';

/** Undefined if the person gave no answer. */
export async function askForAnswer(form: Form): Promise<AnswerInput | undefined> {
  const { question } = form;
  const rows = question.type === 'text' ? [other] : await askForRows(form);
  if (rows.length === 0) return undefined;
  const selected = question.options?.filter((_, index) => rows.includes(index)).map(({ id }) => id);
  const needsText = rows.includes(other) || question.textRequired === true;
  if (!needsText && question.type === 'choice') return { selected };

  const typed = await askForText(form, needsText ? 'Your answer' : 'Add a note, or press Enter to send');
  if (typed === undefined || (needsText && typed.trim() === '')) return undefined;
  return { selected, text: typed };
}

async function askForText(form: Form, title: string): Promise<string | undefined> {
  const { id, placeholder } = form.question;
  let wasLeft = false;
  const options = { placeholder: placeholder && oneLine(placeholder), initialValue: form.drafts.get(id) };
  const typed = await show(form, title, text, options, () => {
    wasLeft = true;
  });
  if (typed === undefined) return undefined;
  form.drafts.set(id, typed);
  return wasLeft ? undefined : withoutSigns(typed);
}

async function askForRows(form: Form): Promise<number[]> {
  const { options = [], multiple, allowOther } = form.question;
  const rows = options.map(({ label, description, recommended }, value) => ({
    value,
    label: oneLine(label) + (recommended ? ' (recommended)' : ''),
    hint: description && oneLine(description),
  }));
  if (allowOther) rows.push({ value: other, label: 'Something else…', hint: undefined });
  // A longer list scrolls. Left to fill the screen, it would push the question off it.
  const maxItems = Math.floor(process.stdout.rows / 3);
  if (multiple) {
    return (await show(form, 'Choose any', multiselect<number>, { options: rows, maxItems, required: false })) ?? [];
  }

  const row = await show(form, 'Choose one', select<number>, {
    options: [{ value: noAnswer, label: 'No answer yet' }, ...rows],
    maxItems,
  });
  return row === undefined || row === noAnswer ? [] : [row];
}

export type Way = 'back' | 'skip' | 'later';

export async function askForWayOut(form: Form, hasOthers: boolean): Promise<Way> {
  const options: { value: Way; label: string; hint?: string }[] = [
    { value: 'back', label: 'Back to the question' },
    { value: 'skip', label: 'Skip', hint: 'the agent is told that you declined' },
  ];
  if (hasOthers) options.push({ value: 'later', label: 'Later', hint: 'show the next question first' });
  return (await show(form, wayOutTitle, select<Way>, { options })) ?? 'back';
}

interface Shown {
  message: string;
  input?: Readable;
  signal?: AbortSignal;
}

/** Runs one prompt, under a title that counts down. Undefined if it was left by Esc, or by the form's signal. */
async function show<Options extends Shown, Value>(
  { keyboard, signal, status }: Form,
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
            return `${title} · ${status()}${title === wayOutTitle ? '' : styleText('dim', ' · Esc offers Skip')}`;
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
