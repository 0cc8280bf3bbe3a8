// The files of a draft: under `allowFiles`, and in a field of the type `file`.
import { type Answer, type AnswerInput, type FileField, LIMITS, type QuestionInput, randomText } from '@askuser/core';
import { acceptedBy, claimedTypeOf, mapFiles, problemOfFile, toFileName } from '@askuser/core/files';
import {
  createForm,
  type Draft,
  emptyDraft,
  type FieldProblem,
  type Form,
  type FormField,
  type FormFile,
  type FormFiles,
} from '../form/form.ts';
import type { Slot } from './slot.ts';

type Listed = NonNullable<Draft['files']>[number];
type Kinds = Pick<FileField, 'accept' | 'multiple'>;

const MB = 1024 * 1024;
/** A pasted image is held in memory, so only the latest are. That is enough for several full answers in drafts. */
const mostHeld = 5 * LIMITS.files;
const held = new Map<string, File>();

function hold(file: File | { readonly name: string }): Listed {
  const key = randomText(12);
  if (file instanceof Blob) held.set(key, file as File);
  if (held.size > mostHeld) held.delete(held.keys().next().value as string);
  return { key, name: toFileName(file.name), bytes: file instanceof Blob ? file.size : 0 };
}

function formFilesOf(kinds: Kinds, { draft = emptyDraft, put }: Slot): FormFiles {
  const { files = [] } = draft;
  const items = files.map((listed): FormFile => {
    const file = held.get(listed.key);
    return { ...listed, file, problem: problemOfOne(kinds, listed, file) };
  });
  return {
    items,
    accept: acceptedBy(kinds).join(),
    multiple: kinds.multiple === true,
    problem: problemOfAll(kinds, items, put(draft)),
    add(given) {
      const added = [...given].map(hold);
      const isReplaced = ({ name, file }: FormFile): boolean =>
        kinds.multiple ? !file && added.some((each) => each.name === name) : added.length > 0;
      return put({ ...draft, files: [...files.filter((_, index) => !isReplaced(items[index] as FormFile)), ...added] });
    },
    remove: (key) => put({ ...draft, files: files.filter((each) => each.key !== key) }),
  };
}

function problemOfOne(kinds: Kinds, { name, bytes }: Listed, file: File | undefined): FieldProblem | undefined {
  if (!file) return { label: 'fileLost' };
  // A host's own form adds files as the browser gives them. Only the bytes can tell what one with no type is, at sending.
  const code = problemOfFile(file.type ? kinds : {}, { name, bytes, mediaType: claimedTypeOf(name, file.type) })?.code;
  return (
    code && (code === 'tooLarge' ? { label: 'fileTooLarge', limit: LIMITS.fileBytes / MB } : { label: 'fileWrong' })
  );
}

function problemOfAll({ multiple }: Kinds, items: readonly FormFile[], wholeDraft: Draft): FieldProblem | undefined {
  if (items.length === 0) return undefined;
  if (items.some(({ problem }) => problem)) return { label: 'filesAtFault' };
  if (items.length > 1 && !multiple) return { label: 'oneFileOnly' };
  const all = listedIn(wholeDraft);
  if (all.length > LIMITS.files) return { label: 'tooManyFiles', limit: LIMITS.files };
  const isTooLarge = all.reduce((sum, { bytes }) => sum + bytes, 0) > LIMITS.answerFileBytes;
  return isTooLarge ? { label: 'filesTooLarge', limit: LIMITS.answerFileBytes / MB } : undefined;
}

function listedIn({ files = [], fields = {} }: Draft): Listed[] {
  return [...files, ...Object.values(fields).flatMap(listedIn)];
}

/** One that has been lost keeps the form from being sent. It is there by name, for `withFileNames`. */
function valueOfFiles({ items }: FormFiles): File[] | undefined {
  return items.length > 0 ? items.map(({ file, name }) => file ?? ({ name } as File)) : undefined;
}

export function fileFieldOf(definition: FileField, slot: Slot): FormField {
  const files = formFilesOf(definition, slot);
  const value = valueOfFiles(files);
  const { control, options, other } = createForm({ type: 'text', question: '' }, emptyDraft);
  const unchanged = (): Draft => slot.put(slot.draft ?? emptyDraft);
  const clear = (): Draft => slot.put(emptyDraft);
  return {
    ...{ control, options, other, choose: unchanged, chooseOther: unchanged, type: unchanged, searchFor: unchanged },
    ...{ definition, files, value, clear, reset: clear, readAs: undefined },
    text: files.items.map(({ name }) => name).join(', '),
    isChanged: value !== undefined,
    problem: files.problem ?? (value || definition.optional ? undefined : { label: 'fileMissing' }),
  };
}

/** The form of a text or mixed question, with the files of its draft. */
export function withFiles(form: Form, draft: Draft): Form {
  const files = formFilesOf({ multiple: true }, { draft, put: (next) => next });
  const value = valueOfFiles(files);
  return {
    ...form,
    files,
    answer: value ? { ...form.answer, files: value } : form.answer,
    isValid: form.isValid && !files.problem,
  };
}

/** A form's answer and a stored one are alike in this shape. */
export function withFileNames<A extends Answer | AnswerInput>(question: QuestionInput, answer: A): A {
  return mapFiles(question, answer, (files) => files.map((file) => toFileName((file as File).name)));
}
