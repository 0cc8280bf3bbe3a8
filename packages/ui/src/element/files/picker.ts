// How the element takes files, and shows them going up.
import { isAskUserError, LIMITS } from '@askuser/core';
import { factsOf, writeBytes } from '@askuser/core/files';
import { html, type LitElement, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { type FileLabels, fileLabels } from '../../form/file-labels.ts';
import type { FieldProblem, Form, FormFile, FormFiles } from '../../form/form.ts';
import { fillLabel } from '../../form/labels.ts';
import type { Card } from '../card.ts';
import { type FieldPath, type FieldsView, fieldAt, idAt, renderAbove, renderName } from '../field-heading.ts';
import { adopt, icon, inputOf, renderError, type View } from '../view.ts';
import { listenForFiles } from './drops.ts';
import { fileIcon, renderRow } from './row.ts';
import { fileStyles } from './styles.ts';

type WithFileLabels<Given extends View> = Given & { readonly labels: FileLabels };

interface Place {
  readonly id: string;
  readonly label: unknown;
  /** Its description and its error. */
  readonly above: unknown;
  readonly isInvalid: boolean;
  readonly isRequired: boolean;
  /** Undefined if it has left the form, as an item of a list can while its files are being read. */
  find(form: Form): FormFiles | undefined;
}

function prepared<Given extends View>(view: Given): WithFileLabels<Given> {
  adopt(view.root, fileStyles);
  listenForFiles();
  return { ...view, labels: { ...fileLabels, ...view.labels } };
}

export function renderFileField(given: FieldsView, card: Card, path: FieldPath, ownLabel?: unknown): TemplateResult {
  const view = prepared(given);
  const [id, field] = [idAt(path), fieldAt(card.state.form, path)];
  return renderPlace(view, card, {
    id,
    label: ownLabel ?? renderName(view, field),
    above: renderAbove(view, card, id, field),
    isInvalid: card.state.showsProblems && field.problem !== undefined,
    isRequired: !field.definition.optional,
    find: (form) => fieldAt(form, path)?.files,
  });
}

export function renderAllowedFiles(given: View, card: Card): unknown {
  const view = prepared(given);
  const { form, showsProblems } = card.state;
  const problem = showsProblems ? form.files?.problem : undefined;
  return renderPlace(view, card, {
    id: 'files',
    label: html`${view.labels.filesField} <span class="hint">(${view.labels.optional})</span>`,
    above: renderError('files', explain(view, problem)),
    isInvalid: problem !== undefined,
    isRequired: false,
    find: ({ files }) => files,
  });
}

function explain({ labels }: View, problem: FieldProblem | undefined): string | undefined {
  return problem && fillLabel(labels[problem.label] ?? '', { limit: problem.limit ?? '' });
}

function renderPlace(view: WithFileLabels<View>, card: Card, place: Place): TemplateResult {
  const { labels, language, root } = view;
  const { id, find } = place;
  const { form, isEditable } = card.state;
  const { items = [], accept = '', multiple = false } = find(form) ?? {};
  const edit = (change: (files: FormFiles) => ReturnType<FormFiles['add']>): void => {
    if (find(card.state.form)) card.controller.edit((now) => change(find(now) as FormFiles));
  };
  const take = async (files: File[]): Promise<void> => {
    const read = await Promise.all(files.map(asItsBytesShow));
    edit((now) => now.add(read));
    await (root.host as LitElement).updateComplete;
    root.querySelector(`#${id}-files > :last-child`)?.scrollIntoView({ block: 'nearest' });
  };
  const pick = (event: Event): void => {
    take([...(inputOf(event).files ?? [])]);
    // So that the same file can be picked again.
    inputOf(event).value = '';
  };
  const renderItem = ({ key, name, bytes, file, problem }: FormFile): TemplateResult => {
    const remove = ({ detail }: MouseEvent): void => {
      // The next file's button moves under the pointer, so a double click would remove two.
      if (detail > 1) return;
      root.getElementById(id)?.focus();
      edit((now) => now.remove(key));
    };
    const button = isEditable
      ? html`<button type="button" class="round" part="button remove" aria-label=${fillLabel(labels.removeFile, { name })} @click=${remove}>${icon('close')}</button>`
      : nothing;
    const image = (): File | undefined => (file?.type.startsWith('image/') ? file : undefined);
    return renderRow({ name, bytes, fault: explain(view, problem), source: file, image, button }, language);
  };
  const action = multiple ? labels.addFiles : items.length > 0 ? labels.replaceFile : labels.addFile;

  return html`<div class="field files ${place.isInvalid ? 'invalid' : ''}" part="field" .take=${isEditable ? take : undefined} .hasRoom=${multiple || items.length === 0}>
    <label id="${id}-name" for=${id}>${place.label}</label>
    ${place.above}
    <div class="entry">
      ${items.length > 0 ? html`<ul id="${id}-files" class="file-list" aria-labelledby="${id}-name">${repeat(items, ({ key }) => key, renderItem)}</ul>` : nothing}
      <div class="drop" part="drop" aria-disabled=${!isEditable}>
        ${fileIcon('clip')}
        <p id="${id}-note"><b>${action}</b> <span class="hint how">${labels.dropHint}</span> <span class="hint kinds">${writeKinds(labels, accept, language)}</span></p>
        <input id=${id} type="file" title="" accept=${accept || nothing} ?multiple=${multiple} ?disabled=${!isEditable} aria-required=${place.isRequired}
          aria-invalid=${place.isInvalid} aria-describedby="${id}-description ${id}-error ${id}-note" @change=${pick} @keydown=${openOnEnter}>
      </div>
    </div>
  </div>`;
}

/** The form's guard keeps Enter from doing anything in an input. */
function openOnEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && !event.ctrlKey && !event.metaKey && !event.repeat) inputOf(event).click();
}

/** So the person hears at once of what the server would refuse. A dropped folder cannot be read. */
async function asItsBytesShow(file: File): Promise<File | { name: string }> {
  const facts = await factsOf(file).catch(() => undefined);
  return facts ? new File([file], facts.name, { type: facts.mediaType }) : { name: file.name };
}

function writeKinds(labels: FileLabels, accept: string, language: string): string {
  const families: Record<string, string> = {
    'image/*': labels.anyImage,
    'audio/*': labels.anyAudio,
    'video/*': labels.anyVideo,
    'text/*': labels.anyText,
    'text/plain': labels.anyText,
  };
  const names = accept
    .split(',')
    .map((kind) => families[kind] ?? /[./](\w{1,8})(\+xml)?$/.exec(kind)?.[1]?.toUpperCase() ?? kind);
  const kinds = accept.includes('*/*') ? '' : [...new Set(names)].join(', ');
  return fillLabel(kinds ? labels.fileKinds : labels.fileSize, { kinds, size: writeBytes(LIMITS.fileBytes, language) });
}

/** For the footer, which is in view wherever the files are. */
export function renderUpload(view: View, { state: { phase }, controller }: Card): unknown {
  const labels = { ...fileLabels, ...view.labels };
  if (phase.name === 'failed') {
    const isOverQuota = isAskUserError(phase.error, 'quota_exceeded') && !phase.error.retryAt;
    const isUnread = isAskUserError(phase.error, 'invalid') && phase.error.issues?.[0]?.field === 'files';
    return renderError('upload', isOverQuota || isUnread ? labels.filesRefused : undefined);
  }
  if (phase.name !== 'sending' || !phase.upload?.totalBytes) return nothing;
  const { sentBytes, totalBytes } = phase.upload;
  const [sent, total] = [sentBytes, totalBytes].map((bytes) => writeBytes(bytes, view.language)) as [string, string];
  return html`<div class="upload" part="upload">
    <p id="upload-text" class="hint">${fillLabel(labels.uploading, { sent, total })}</p>
    ${sentBytes < totalBytes ? html`<button type="button" class="link" @click=${controller.stopUpload}>${labels.stopUpload}</button>` : nothing}
    <progress aria-labelledby="upload-text" max=${totalBytes} .value=${sentBytes}></progress>
  </div>`;
}
