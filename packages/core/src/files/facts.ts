// A file's name and type are its sender's word. This is what is believed of them.
import { byteLength } from '../input/json.ts';
import { imageTypeOf } from '../questions/attachments.ts';
import type { FileInfo } from '../questions/field-types/file.ts';

export type FileFacts = Omit<FileInfo, 'index'>;

/** A PDF's mark may come anywhere in this many bytes. */
const telling = 1024;
const unknownType = 'application/octet-stream';
/** File systems take 255, and whoever saves it may add a number. */
const mostNameBytes = 200;

const marks: Record<string, RegExp> = {
  'image/gif': /^GIF8[79]a/,
  'image/avif': /^.{4}ftypavi[fs]/s,
  'image/heic': /^.{4}ftyp(hei[cxms]|hev[cx]|m[is]f1)/s,
  'image/tiff': /^(II\*\0|MM\0\*)/,
  'image/bmp': /^BM.{4}\0{4}/s,
  'application/pdf': /%PDF-\d/,
};

/** Systems give these no type, or as Windows does for CSV, that of the program which opens them. */
const typesByEnding = new Map([
  ['csv', 'text/csv'],
  ['md', 'text/markdown'],
  ['txt', 'text/plain'],
  ['log', 'text/plain'],
  ['json', 'application/json'],
]);

/** `start` is the file's first kilobyte or more. */
export function toFileFacts(given: FileFacts, start: Uint8Array): FileFacts {
  const name = toFileName(given.name);
  return { name, mediaType: mediaTypeOf(name, given.mediaType, start), bytes: given.bytes };
}

export async function factsOf(file: Blob & { name?: string }): Promise<FileFacts> {
  const start = new Uint8Array(await file.slice(0, telling).arrayBuffer());
  return toFileFacts({ name: file.name ?? '', mediaType: file.type, bytes: file.size }, start);
}

/** One name that every system can save, that leads to no other folder, and that reads as what it is. */
export function toFileName(given: string): string {
  const name = (given.split(/[/\\]/).at(-1) as string)
    .replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '')
    .normalize()
    .replace(/[<>:"|?*]/g, '_')
    .trim()
    // The look behind keeps a long run of spaces from being tried at each of them.
    .replace(/(?<![\s.])[\s.]+$/, '')
    .replace(/^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i, '_');
  const [ending = ''] = /\.\w{1,16}$/.exec(name) ?? [];
  const stem = [...name.slice(0, name.length - ending.length)].slice(0, mostNameBytes);
  while (byteLength(stem.join('') + ending) > mostNameBytes) stem.pop();
  return stem.join('') + ending || 'file';
}

/** What a file says that it is, before its bytes are read. */
export function claimedTypeOf(name: string, given: string): string {
  const [claimed = unknownType] = /^[\w.+-]{1,32}\/[\w.+-]{1,127}(?=\s*(;|$))/.exec(given.trim().toLowerCase()) ?? [];
  const byEnding = typesByEnding.get(/\.(\w+)$/.exec(name.toLowerCase())?.[1] ?? '');
  return byEnding && (claimed === unknownType || claimed === 'application/vnd.ms-excel') ? byEnding : claimed;
}

/** Whatever calls itself an image or a PDF is taken for what its bytes show. */
function mediaTypeOf(name: string, given: string, start: Uint8Array): string {
  const claimed = claimedTypeOf(name, given);
  const isChecked = claimed === unknownType || claimed === 'application/pdf' || /^image\/(?!svg\+xml$)/.test(claimed);
  if (!isChecked) return claimed;
  const text = String.fromCharCode(...start.subarray(0, telling));
  return imageTypeOf(text) ?? Object.keys(marks).find((type) => marks[type]?.test(text)) ?? unknownType;
}

/** Whether every browser can draw it, and every model that takes images can read it. */
export function isCommonImage({ mediaType }: Pick<FileFacts, 'mediaType'>): boolean {
  return /^image\/(png|jpeg|webp|gif)$/.test(mediaType);
}
