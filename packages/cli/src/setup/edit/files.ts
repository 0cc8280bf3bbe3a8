// Reads and writes files that belong to the person, and that their other programs read at any moment.
import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { codeOf, messageOf, UsageError } from '../../failure.ts';

const byteOrderMark = '\ufeff';

export interface TextFile {
  path: string;
  /** Without a byte order mark. Undefined if there is no such file. */
  text: string | undefined;
  hasMark: boolean;
}

export function readTextFile(path: string): TextFile {
  try {
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(fs.readFileSync(path));
    const hasMark = text.startsWith(byteOrderMark);
    return { path, text: hasMark ? text.slice(1) : text, hasMark };
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return { path, text: undefined, hasMark: false };
    const problem = error instanceof TypeError ? 'is not in UTF-8. Save it so' : `cannot be read (${messageOf(error)})`;
    throw new UsageError(`${path} ${problem}. Nothing was changed.`);
  }
}

/** A text of undefined deletes the file. */
export type Write = [file: TextFile, text: string | undefined];

/** Writes every draft before it replaces any file, so that a full disk or a protected file changes nothing. */
export function writeAll(writes: Write[]): void {
  const needed = writes.filter(([file, text]) => file.text !== text);
  const drafts = needed.map(([file, text]) => {
    const target = targetOf(file.path);
    return { file, text, target, draft: join(dirname(target), `.${basename(target)}.askuser-${process.pid}`) };
  });
  try {
    for (const { file, text, target, draft } of drafts) {
      try {
        if (text !== undefined) writeDraft(draft, target, file.hasMark ? byteOrderMark + text : text);
      } catch (error) {
        throw new Error(
          `Cannot write ${file.path} (${messageOf(error)}). Nothing was changed. Without --install, setup prints what to add by hand.`,
        );
      }
    }
    // Claude Code writes its own file whenever it likes.
    const changed = drafts.find(({ file }) => readTextFile(file.path).text !== file.text);
    if (changed) throw new Error(`${changed.file.path} changed meanwhile. Nothing was changed. Run this again.`);
    for (const { text, target, draft } of drafts) {
      if (text === undefined) fs.rmSync(target);
      else fs.renameSync(draft, target);
    }
  } finally {
    for (const { draft } of drafts) if (fs.existsSync(draft)) fs.rmSync(draft);
  }
}

function writeDraft(draft: string, target: string, text: string): void {
  const old = fs.statSync(target, { throwIfNoEntry: false });
  // A rename would replace even a file that its owner has protected.
  if (old) fs.accessSync(target, fs.constants.W_OK);
  fs.mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
  fs.writeFileSync(draft, text, { mode: 0o600, flag: 'wx', flush: true });
  if (!old) return;
  const own = fs.statSync(draft);
  if (own.uid !== old.uid || own.gid !== old.gid) fs.chownSync(draft, old.uid, old.gid);
  fs.chmodSync(draft, old.mode);
}

/** The file that a link leads to, even if that is not there yet. The link itself stays. */
function targetOf(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return targetOf(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}
