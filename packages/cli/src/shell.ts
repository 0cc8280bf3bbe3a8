import { parse } from 'unbash';

/** For a POSIX shell, or on Windows for PowerShell. */
export function commandLine(words: string[]): string {
  const isWindows = process.platform === 'win32';
  const quote = (word: string): string =>
    /^[\w/=.:-]+$/.test(word) && !isWindows ? word : `'${word.replaceAll("'", isWindows ? "''" : "'\\''")}'`;
  return `${isWindows ? '& ' : ''}${words.map(quote).join(' ')}`;
}

/** The reverse of `commandLine`, without a leading `exec`. Empty for anything but one simple command. */
export function wordsOf(line: string): string[] {
  const [statement, ...others] = parse(line.replace(/^(&|exec) /, '')).commands;
  if (statement?.command.type !== 'Command' || others.length > 0) return [];
  const { name, args } = statement.command;
  return [name, ...args].flatMap((word) => (word?.type === 'Word' ? word.value : []));
}
