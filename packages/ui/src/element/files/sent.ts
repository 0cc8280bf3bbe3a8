// The files of an answer that has been given, each with a preview and a way to save it.
import type { UserClient } from '@askuser/client';
import type { FileInfo, Question } from '@askuser/core';
import { filesIn, isCommonImage } from '@askuser/core/files';
import { html, nothing, type TemplateResult } from 'lit';
import { type FileLabels, fileLabels } from '../../form/file-labels.ts';
import { fillLabel } from '../../form/labels.ts';
import { fileIcon, renderRow } from './row.ts';

interface Reader {
  readonly client: UserClient;
  readonly labels: Partial<FileLabels>;
  readonly language: string;
  /** A larger image is fetched only to be saved. */
  readonly mostPreviewBytes: number;
}

export function renderSentFiles(
  { client, language, mostPreviewBytes, ...reader }: Reader,
  question: Question,
): unknown {
  const labels = { ...fileLabels, ...reader.labels };
  const files = filesIn(question, question.answer);
  const renderItem = (file: FileInfo): TemplateResult => {
    const { name, bytes, index } = file;
    const fetchIt = (): Promise<File> => client.file(question.id, index);
    const download = async ({ currentTarget }: Event): Promise<void> => {
      const button = currentTarget as HTMLButtonElement;
      if (button.ariaDisabled === 'true') return;
      button.ariaDisabled = 'true';
      const hasFailed = await fetchIt().then(save, () => true);
      button.ariaDisabled = 'false';
      // Nothing draws this list again, so the failure is told in the browser's own bubble.
      button.setCustomValidity(hasFailed ? labels.downloadFailed : '');
      button.reportValidity();
    };
    const button = html`<button class="round" part="button download" aria-label=${fillLabel(labels.downloadFile, { name })} @click=${download}>${fileIcon('download')}</button>`;
    const image = isCommonImage(file) && bytes <= mostPreviewBytes ? fetchIt : () => undefined;
    return renderRow({ name, bytes, fault: undefined, source: `${question.id} ${index}`, image, button }, language);
  };
  return files.length > 0
    ? html`<ul class="file-list" aria-label=${labels.filesField}>${files.map(renderItem)}</ul>`
    : nothing;
}

/** With its own type, HTML that was opened from this address would run as a page of this site. */
function save(file: File): undefined {
  const href = URL.createObjectURL(new Blob([file], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  // Safari reads it only once the person has said where it goes.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
