// Whether files are within the limits, and of the kinds that were asked for.
import type { Issue } from '../errors.ts';
import { issueAt, LIMITS, overLimit } from '../limits.ts';
import { acceptedBy, type FileField } from '../questions/field-types/file.ts';
import { mapFiles } from '../questions/find-files.ts';
import type { AnswerInput, QuestionInput } from '../questions/question-types/index.ts';
import type { FileFacts } from './facts.ts';

export interface FileProblem {
  readonly code: 'wrongFile' | 'tooLarge';
  /** Follows the file's name in a message. */
  readonly text: string;
}

export function problemOfFile(field: Pick<FileField, 'accept'>, file: FileFacts): FileProblem | undefined {
  const kinds = acceptedBy(field);
  if (kinds.length > 0 && !kinds.some((kind) => isOfKind(file, kind)))
    return { code: 'wrongFile', text: `is not of a kind that is accepted here: ${kinds.join(', ')}.` };
  if (file.bytes <= LIMITS.fileBytes) return undefined;
  return { code: 'tooLarge', text: `is ${writeBytes(file.bytes)}; the limit is ${writeBytes(LIMITS.fileBytes)}.` };
}

function isOfKind({ name, mediaType }: FileFacts, kind: string): boolean {
  if (kind.startsWith('.')) {
    const promised = kind === '.pdf' ? 'application/pdf' : /^\.(png|jpe?g|webp|gif|heic)$/.test(kind) ? 'image/' : '';
    return name.toLowerCase().endsWith(kind) && mediaType.startsWith(promised);
  }
  if (!kind.endsWith('*')) return mediaType === kind;
  return kind === '*/*' || (mediaType.startsWith(kind.slice(0, -1)) && mediaType !== 'image/svg+xml');
}

/** For an answer that has `FileFacts` in the place of each file. */
export function checkFiles(question: QuestionInput, answer: AnswerInput): Issue[] {
  const issues: Issue[] = [];
  const all: FileFacts[] = [];
  mapFiles(question, answer, (files, place) => {
    if (files.length > 1 && !place.multiple) issues.push(overLimit(place.path, 1, files.length, 'files long'));
    for (const file of files as FileFacts[]) {
      const problem = problemOfFile(place, file);
      if (problem) issues.push(issueAt(place.path, `holds ${JSON.stringify(file.name)}, which ${problem.text}`));
      all.push(file);
    }
    return files;
  });
  const path = question.type === 'form' ? 'values' : 'files';
  const bytes = all.reduce((sum, file) => sum + file.bytes, 0);
  if (all.length > LIMITS.files) issues.push(overLimit(path, LIMITS.files, all.length, 'files long'));
  if (bytes > LIMITS.answerFileBytes) issues.push(overLimit(path, LIMITS.answerFileBytes, bytes, 'bytes of files'));
  return issues;
}

/** Such as `1.2 MB`, in steps of 1,024. It rounds up, so that a size just past a limit never reads as the limit. */
export function writeBytes(bytes: number, locale = 'en'): string {
  const [unit, size] =
    bytes < 1024 ? ['byte', 1] : bytes <= 1000 * 1024 ? ['kilobyte', 1024] : ['megabyte', 1024 * 1024];
  const steps = unit === 'megabyte' ? 10 : 1;
  const amount = Math.ceil((bytes / size) * steps) / steps;
  return amount.toLocaleString(locale, { style: 'unit', unit, unitDisplay: size === 1 ? 'long' : 'short' });
}
