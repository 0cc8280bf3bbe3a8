// Standard output carries a command's result, and nothing else. All that is meant for a person goes to standard error.
import { escapeControls, oneLine } from './printable.ts';

export function ignoreClosedPipes(): void {
  // `print` hears of a failure through its callback. Without a listener, the same failure would crash the process.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
}

export function print(line: string): Promise<void> {
  return write(`${line}\n`);
}

/** The text must already be safe for a terminal. A reader that has gone, such as `head`, is no failure. */
export function write(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error || error.code === 'EPIPE' || error.code === 'ERR_STREAM_DESTROYED') resolve();
      else reject(new Error(`Could not write to standard output: ${error.message}`));
    });
  });
}

/** One line, which parses back to exactly the value. */
export function printJson(value: unknown): Promise<void> {
  return print(escapeControls(JSON.stringify(value)));
}

/** Lines of a summary, with the label before the first. A line that is undefined is left out. */
export function rows(label: string, ...lines: (string | undefined)[]): string[] {
  return lines.flatMap((line) => line ?? []).map((line, index) => `  ${(index ? '' : label).padEnd(9)} ${line}`);
}

let isQuiet = false;

/** For work whose standard error a model will read. Its failure is still told of afterwards. */
export function quietly<T>(work: () => Promise<T>): Promise<T> {
  isQuiet = true;
  return work().finally(() => (isQuiet = false));
}

/** One line on standard error. */
export function tell(message: string): void {
  if (!isQuiet) process.stderr.write(`askuser: ${oneLine(withoutPasswords(message))}\n`);
}

export async function flushOutput(): Promise<void> {
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
}

/** A message may repeat a mistyped argument, or come from a database driver. */
export function withoutPasswords(message: string): string {
  // The last @ is not left to the pattern, which would look for it again from each later "://".
  const hidden = (all: string, start: string, rest: string): string =>
    rest.includes('@') ? `${start}***${rest.slice(rest.lastIndexOf('@'))}` : all;
  return message.replace(/(:\/\/[^\s:/]*:)(\S*)/g, hidden).replace(/(password=)[^\s&]+/gi, '$1***');
}
