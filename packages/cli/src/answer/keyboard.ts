import { PassThrough, type Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';

/** Stands for a pasted line break, which a prompt would take for Enter, and send half of the text. */
export const LINE_BREAK = '↵';

const [markPastes, stopMarkingPastes] = ['\x1b[?2004h', '\x1b[?2004l'];
const [pasteStart, pasteEnd] = ['\x1b[200~', '\x1b[201~'];
const pasteMarks = /(\p{Cc}\[20[01]~)/u;
const [ctrlC, ctrlD] = ['\x03', '\x04'];
const quietMs = 700;

/** Holds the keyboard for the whole session, so that keys typed between prompts are dropped, and not queued for the next. */
export class Keyboard {
  #prompt: PassThrough | undefined;
  #lastKeyAt = 0;
  #isPasting = false;

  constructor(onQuit: () => void) {
    process.stdout.write(markPastes);
    process.stdin.setRawMode(true).setEncoding('utf8').on('end', onQuit).on('error', onQuit);
    process.stdin.on('data', (keys: string) => {
      this.#lastKeyAt = Date.now();
      if (keys.includes(ctrlC) || keys.includes(ctrlD)) onQuit();
      else this.#prompt?.write(this.#withPastesAsText(keys));
    });
  }

  /** Gives the keys to one prompt, until it settles. */
  async lendTo<T>(prompt: (input: Readable) => Promise<T>): Promise<T> {
    this.#prompt = new PassThrough();
    this.#isPasting = false;
    try {
      return await prompt(this.#prompt);
    } finally {
      this.#prompt = undefined;
    }
  }

  /** Waits until the person has stopped typing what was meant for the question before. */
  async untilQuiet(signal: AbortSignal): Promise<void> {
    while (Date.now() - this.#lastKeyAt < quietMs && !signal.aborted) await sleep(50);
  }

  close(): void {
    process.stdout.write(stopMarkingPastes);
    process.stdin.setRawMode(false).pause();
  }

  #withPastesAsText(keys: string): string {
    let text = '';
    for (const piece of keys.split(pasteMarks)) {
      if (piece === pasteStart || piece === pasteEnd) this.#isPasting = piece === pasteStart;
      else text += this.#isPasting ? piece.replace(/\r\n?|\n/g, LINE_BREAK).replaceAll('\t', '  ') : piece;
    }
    return text;
  }
}
