// An image is painted on a canvas. An <img> would need a data: or blob: address, which a strict policy refuses.
import type { ImageAttachment } from '@askuser/core';
import { element } from './dom.ts';

// Safari on a phone paints nothing on a larger canvas, and Chromium nothing on a longer one.
const mostPixels = 4096 * 4096;
const longestSide = 16_384;

/** Gives undefined for an image that the browser cannot decode. */
export async function drawImage({ title, mediaType, base64 }: ImageAttachment): Promise<HTMLCanvasElement | undefined> {
  try {
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const bitmap = await createImageBitmap(new Blob([bytes], { type: mediaType }));
    const { width, height } = bitmap;
    const scale = Math.min(1, Math.sqrt(mostPixels / (width * height)), longestSide / Math.max(width, height));
    const canvas = element('canvas', { role: 'img', 'aria-label': title });
    canvas.width = Math.max(1, Math.floor(width * scale));
    canvas.height = Math.max(1, Math.floor(height * scale));
    const context = canvas.getContext('2d');
    context?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    bitmap.close();
    return context ? canvas : undefined;
  } catch {
    return undefined;
  }
}
