// Where an answer's files are. Only the question tells a file from JSON that looks like one, so its fields guide the walk.
import { isRecord } from '../input/json.ts';
import type { FileField, FileInfo } from './field-types/file.ts';

/** What the walk needs of a field of any type. */
interface Branch extends Pick<FileField, 'accept' | 'multiple'> {
  readonly id?: string;
  readonly type: string;
  readonly fields?: readonly Branch[] | undefined;
  readonly item?: Branch;
}

interface Asked extends Pick<Branch, 'type' | 'fields'> {
  readonly allowFiles?: boolean | undefined;
}

interface Answered {
  readonly files?: readonly unknown[] | undefined;
  readonly values?: unknown;
}

/** One list of files in an answer. `path` is such as `files` or `values.items[0].photo`. */
export interface FilePlace extends Pick<FileField, 'accept' | 'multiple'> {
  readonly path: string;
}

type Change = (files: readonly unknown[], place: FilePlace) => readonly unknown[];

export function takesFiles(question: Asked): boolean {
  return question.allowFiles === true || (question.type === 'form' && hasFileField(question));
}

function hasFileField({ type, fields, item }: Branch): boolean {
  return type === 'file' || (item ? hasFileField(item) : fields?.some(hasFileField) === true);
}

/** The answer with each list of files replaced, in the order of the fields. A file that stands alone is a list of one. */
export function mapFiles<A extends Answered>(question: Asked, answer: A, change: Change): A {
  if (question.type === 'form') return { ...answer, values: mapValue(question, answer.values, 'values', change) };
  return Array.isArray(answer.files)
    ? { ...answer, files: change(answer.files, { path: 'files', multiple: true }) }
    : answer;
}

/** A value of the wrong shape is left as it is, for the field's own check to refuse. */
function mapValue(field: Branch, value: unknown, path: string, change: Change): unknown {
  const { type, fields, item, accept, multiple } = field;
  if (typeof value !== 'object' || value === null) return value;
  if (type === 'file') return change([value].flat(), { path, accept, multiple });
  if (item && Array.isArray(value)) return value.map((each, at) => mapValue(item, each, `${path}[${at}]`, change));
  if (!fields || !isRecord(value)) return value;
  const mapped = { ...value };
  for (const inner of fields) {
    const id = inner.id as string;
    if (value[id] !== undefined) mapped[id] = mapValue(inner, value[id], `${path}.${id}`, change);
  }
  return mapped;
}

/** All of an answer's files. In one that is kept, they are in the order of their `index`. */
export function filesIn<Item = FileInfo>(question: Asked, answer: Answered | undefined): Item[] {
  const found: unknown[] = [];
  mapFiles(question, answer ?? {}, (files) => {
    for (const file of files) found.push(file);
    return files;
  });
  return found as Item[];
}
