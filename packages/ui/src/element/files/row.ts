// One file in a list, whether it is about to be sent or has been.
import { writeBytes } from '@askuser/core/files';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';

export interface Row {
  readonly name: string;
  readonly bytes: number;
  /** Stands in the place of its size. */
  readonly fault: string | undefined;
  /** The preview is made again only when this changes. */
  readonly source: unknown;
  image(): Promise<Blob | undefined> | Blob | undefined;
  readonly button: unknown;
}

const paths = {
  file: 'M14 3H7a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2V8zv5h5M9 13h6m-6 4h4',
  clip: 'm20 11.5-8 8a5 5 0 0 1-7-7l8.3-8.3a3.3 3.3 0 0 1 4.7 4.7l-8.2 8.2a1.7 1.7 0 0 1-2.4-2.4L15 7.2',
  download: 'M12 4v11m-4.5-4L12 15.5l4.5-4.5M5 19.5h14',
};

export function fileIcon(name: keyof typeof paths): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${paths[name]}></path></svg>`;
}

export function renderRow({ name, bytes, fault, source, image, button }: Row, language: string): TemplateResult {
  // A long name loses its middle, since its ending tells what it is.
  const [ending = ''] = /.{0,4}\.\w{1,8}$/u.exec(name) ?? [];
  const preview = async (): Promise<unknown> => (await thumbnailOf(image)) ?? fileIcon('file');
  return html`<li class="file ${fault ? 'faulty' : ''}" part="file">
    <span class="thumb" aria-hidden="true">${guard([source], () => until(preview(), fileIcon('file')))}</span>
    <div class="file-about">
      <span class="file-name" dir="auto" title=${name}><span>${name.slice(0, name.length - ending.length)}</span><span>${ending}</span></span>
      <p class=${fault ? 'fault' : ''} role=${fault ? 'alert' : nothing}>${fault ?? writeBytes(bytes, language)}</p>
    </div>
    ${button}
  </li>`;
}

const thumbnailPixels = 160;

/** On a canvas: an `<img>` would need a blob: address, which a strict policy refuses. Undefined if it cannot be drawn. */
async function thumbnailOf(image: Row['image']): Promise<HTMLCanvasElement | undefined> {
  try {
    const bitmap = await createImageBitmap((await image()) as Blob);
    const side = Math.min(bitmap.width, bitmap.height);
    const canvas = Object.assign(document.createElement('canvas'), { width: thumbnailPixels, height: thumbnailPixels });
    const context = Object.assign(canvas.getContext('2d') as CanvasRenderingContext2D, {
      imageSmoothingQuality: 'high',
    });
    const [left, top] = [(bitmap.width - side) / 2, (bitmap.height - side) / 2];
    context.drawImage(bitmap, left, top, side, side, 0, 0, thumbnailPixels, thumbnailPixels);
    bitmap.close();
    return canvas;
  } catch {
    return undefined;
  }
}
