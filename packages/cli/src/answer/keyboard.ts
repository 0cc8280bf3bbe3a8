import { PassThrough, type Readable } from 'node:stream';
import { setImmediate as afterInput, setTimeout as sleep } from 'node:timers/promises';
import { isAllCrlf, revealInvisible, withLineFeeds } from '@askuser/core';

/** A prompt would take a line break for Enter, and send half of the text, and it drops tabs. So signs stand in for them. */
function withSigns(text: string): string {
  return text.replace(/\r\n?|\n/g, '↵').replaceAll('\t', '⇥');
}

export function withoutSigns(text: string): string {
  return text.replaceAll('↵', '\n').replaceAll('⇥', '\t');
}

/** A value for a prompt to start with. What cannot be seen is spelled out, and so is a sign that is the value's own. */
export function toEditable(value: string): string {
  const spelled = revealInvisible(isAllCrlf(value) ? withLineFeeds(value) : value);
  return withSigns(spelled.replaceAll('↵', '⟨U+21B5⟩').replaceAll('⇥', '⟨U+21E5⟩'));
}

/** Undoes `toEditable`, so that only what was edited differs from `value`. */
export function fromEditable(typed: string, value: string): string {
  const spellings = /⟨U\+([\dA-F]{4,6})⟩/g;
  const [shown, own] = [new Set(toEditable(value).match(spellings)), new Set(value.match(spellings))];
  return withoutSigns(typed)
    .replaceAll('\n', isAllCrlf(value) ? '\r\n' : '\n')
    .replace(spellings, (spelling, code: string) =>
      shown.has(spelling) && !own.has(spelling) ? String.fromCodePoint(Number(`0x${code}`)) : spelling,
    );
}

const [markPastes, stopMarkingPastes] = ['\x1b[?2004h', '\x1b[?2004l'];
const [pasteStart, pasteEnd] = ['\x1b[200~', '\x1b[201~'];
const pasteMarks = /(\p{Cc}\[20[01]~)/u;
const [ctrlC, ctrlD, enter, esc] = ['\x03', '\x04', '\r', '\x1b'];
const altEnter = esc + enter;
const quietMs = 700;

/** Holds the keyboard for the whole session, so that keys typed between prompts are dropped, and not queued for the next. */
export class Keyboard {
  #prompt: PassThrough | undefined;
  #lastKeyAt = 0;
  #isPasting = false;
  #onEscape: (() => void) | undefined;
  /** Hears that the person is there. */
  onKey: (() => void) | undefined;

  constructor(onQuit: () => void) {
    process.stdout.write(markPastes);
    process.stdin.setRawMode(true).setEncoding('utf8').on('end', onQuit).on('error', onQuit);
    process.stdin.on('data', (keys: string) => {
      this.#lastKeyAt = Date.now();
      if (keys.includes(ctrlC) || keys.includes(ctrlD)) return onQuit();
      this.onKey?.();
      if (keys === esc && this.#onEscape) {
        this.#onEscape();
        this.#prompt?.write(enter);
      } else this.#prompt?.write(this.#withPastesAsText(keys));
    });
  }

  /**
   * Gives the keys to one prompt, until it settles. A prompt that gets Esc forgets what was typed, so with `onEscape` it
   * gets Enter in its place.
   */
  async lendTo<T>(prompt: (input: Readable) => Promise<T>, onEscape?: () => void): Promise<T> {
    this.#onEscape = onEscape;
    this.#prompt = new PassThrough();
    this.#isPasting = false;
    try {
      return await prompt(this.#prompt);
    } finally {
      this.#prompt = undefined;
      this.#onEscape = undefined;
    }
  }

  /**
   * Waits until the person has stopped typing what was meant for the question before. It always listens once, since keys
   * that were typed as the question arrived may not have been read yet.
   */
  async untilQuiet(signal: AbortSignal): Promise<void> {
    do {
      await sleep(50);
      // After a stall, timers run before the keys that came meanwhile are read.
      await afterInput();
    } while (Date.now() - this.#lastKeyAt < quietMs && !signal.aborted);
  }

  close(): void {
    process.stdout.write(stopMarkingPastes);
    process.stdin.setRawMode(false).pause();
  }

  #withPastesAsText(keys: string): string {
    let text = '';
    for (const piece of keys.split(pasteMarks)) {
      if (piece === pasteStart || piece === pasteEnd) this.#isPasting = piece === pasteStart;
      else text += this.#isPasting ? withSigns(piece) : piece.replaceAll(altEnter, '↵');
    }
    return text;
  }
}
