// How the terminal asks for files: by their paths, as people type, paste or drag them in.
import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type FileField, ifPossible, LIMITS, Unreadable } from '@askuser/core';
import { acceptedBy, factsOf, problemOfFile, writeBytes } from '@askuser/core/files';
import mime from 'mime';
import { locale } from '../answer-text.ts';
import { fullPath } from '../data/data-folder.ts';
import { codeOf, messageOf } from '../failure.ts';
import type { Choice, Prompts } from '../prompt-types.ts';

type Wanted = Pick<FileField, 'id' | 'accept' | 'multiple'>;

/** Gives none if the person enters no path, and undefined if they leave. What was added is kept in the draft until then. */
export async function askForFiles(
  title: string,
  wanted: Wanted,
  current: unknown,
  prompts: Prompts,
): Promise<File[] | undefined> {
  const draftName = `files ${wanted.id}`;
  const given = (prompts.values.get(draftName) ?? current ?? []) as unknown[];
  let files = given.filter((file) => file instanceof File);
  const kinds = acceptedBy(wanted).join(', ');
  const placeholder = `Type a path, or drag a file here${kinds && ` (${kinds})`}`;
  for (let isAdding = files.length === 0; ; ) {
    prompts.values.set(draftName, files);
    if (isAdding) {
      const typed = await prompts.text(title, { placeholder, draftName });
      if (typed === undefined) return undefined;
      try {
        files = await withAdded(wanted, files, typed);
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        prompts.warn(error.message);
        continue;
      }
      prompts.forget(draftName);
      if (files.length === 0 || !wanted.multiple) break;
    }
    const next = await chooseStep(wanted, files, prompts);
    if (next === undefined) return undefined;
    if (next === 'done') break;
    files = files.filter((file) => file !== next);
    isAdding = next === 'add' || files.length === 0;
  }
  prompts.values.delete(draftName);
  return files;
}

function chooseStep({ multiple }: Wanted, files: File[], prompts: Prompts): Promise<'done' | 'add' | File | undefined> {
  prompts.listing(
    'Files',
    files.map(({ name, size }) => ({ text: `${name} (${writeBytes(size, locale)})` })),
  );
  const steps: Choice<'done' | 'add' | File>[] = [
    { value: 'done', label: 'That is all' },
    { value: 'add', label: multiple ? 'Add another' : 'Replace it' },
    ...files.map((file) => ({ value: file, label: `Remove ${file.name}` })),
  ];
  return prompts.chooseOne('Any more files?', steps, 'done');
}

async function withAdded(wanted: Wanted, before: File[], typed: string): Promise<File[]> {
  const paths = pathsIn(typed);
  const files = wanted.multiple || paths.length === 0 ? [...before] : [];
  const most = wanted.multiple ? LIMITS.files : 1;
  if (files.length + paths.length > most) throw new Unreadable(`That is too many files: the limit is ${most}.`);
  for (const path of paths) files.push(await readAsFile(wanted, path));
  if (files.reduce((sum, { size }) => sum + size, 0) > LIMITS.answerFileBytes)
    throw new Unreadable(`The files may have ${writeBytes(LIMITS.answerFileBytes)} in all.`);
  return files;
}

/** A terminal writes a dragged file as a shell would take it: quoted, with backslashes, or as a URL, and several in a row. */
export function pathsIn(typed: string): string[] {
  const toPath = (text: string): string =>
    (/^file:\/\//.test(text) && ifPossible(() => fileURLToPath(text))) || fullPath(text);
  const whole = typed.trim();
  if (whole === '') return [];
  if (existsSync(toPath(whole))) return [toPath(whole)];
  const piece = process.platform === 'win32' ? /'([^']*)'|"([^"]*)"/g : /'([^']*)'|"([^"]*)"|\\(.)/g;
  const words = whole.match(new RegExp(`(?:${piece.source}|[^ \\t\\r\\n])+`, 'g')) ?? [];
  const paths = words.map((word) =>
    toPath(word.replace(piece, (_, single, double, escaped) => single ?? double ?? escaped)),
  );
  // A mistyped path that has a space in it is reported whole.
  return paths.length === 1 || paths.some((path) => existsSync(path)) ? paths : [toPath(whole)];
}

async function readAsFile(wanted: Wanted, path: string): Promise<File> {
  const refuse = (problem: string): Unreadable => new Unreadable(`${path} ${problem}`);
  const unreadable = (error: unknown): never => {
    throw refuse(codeOf(error) === 'ENOENT' ? 'does not exist.' : `cannot be read: ${messageOf(error)}`);
  };
  const stats = await stat(path).catch(unreadable);
  if (!stats.isFile()) throw refuse(stats.isDirectory() ? 'is a folder. Give a file in it.' : 'is not a file.');
  const name = basename(path);
  const tooLarge = problemOfFile({}, { name, mediaType: '', bytes: stats.size });
  if (tooLarge) throw refuse(tooLarge.text);
  const file = new File([await readFile(path).catch(unreadable)], name, { type: mime.getType(name) ?? '' });
  const problem = problemOfFile(wanted, await factsOf(file));
  if (problem) throw refuse(problem.text);
  return file;
}
