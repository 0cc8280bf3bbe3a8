// What a question can show beside its text. The bodies travel in the post, and after that only when they are asked for.
import type { Issue } from '../errors.ts';
import { byteLength } from '../input/json.ts';
import { checkFilledText, checkText, issueAt, LIMITS, overLimit } from '../limits.ts';

export interface TextAttachment {
  readonly type: 'markdown' | 'diff' | 'code';
  readonly title?: string;
  readonly text: string;
  /** Such as `sql`. */
  readonly language?: string;
}

export interface ImageAttachment {
  readonly type: 'image';
  /** Says what it shows, also to those who cannot see it. */
  readonly title: string;
  readonly mediaType: 'image/png' | 'image/jpeg' | 'image/webp';
  readonly base64: string;
}

/** Markdown, a diff, code or an image that is shown with a question. */
export type Attachment = TextAttachment | ImageAttachment;

/** An attachment as a `Question` lists it. */
export interface AttachmentInfo {
  readonly type: Attachment['type'];
  readonly title?: string;
  /** Of its text in UTF-8, or of its image. */
  readonly bytes: number;
}

/** What a question of any type may be asked with. */
export interface Attached {
  /** 10 at most, and 1 MiB in all. */
  readonly attachments?: readonly Attachment[];
}

export function toAttachmentInfo(attachment: Attachment): AttachmentInfo {
  const { type, title } = attachment;
  return { type, ...(title !== undefined && { title }), bytes: bytesOf(attachment) };
}

/** Passes over values of the wrong type, as `checkQuestion` does. */
export function checkAttachments(issues: Issue[], attachments: unknown): void {
  if (!Array.isArray(attachments)) return;
  if (attachments.length > LIMITS.attachments) {
    issues.push(overLimit('attachments', LIMITS.attachments, attachments.length, 'items long'));
    return;
  }
  let bytes = 0;
  for (const [index, attachment] of (attachments as (Attachment | undefined)[]).entries()) {
    if (!attachment) continue;
    const path = `attachments[${index}]`;
    checkFilledText(issues, `${path}.title`, attachment.title, LIMITS.label);
    if (attachment.type === 'image') checkImage(issues, path, attachment);
    else {
      checkText(issues, `${path}.text`, attachment.text, Number.POSITIVE_INFINITY);
      checkFilledText(issues, `${path}.language`, attachment.language, LIMITS.language);
    }
    bytes += bytesOf(attachment);
  }
  if (bytes > LIMITS.attachmentBytes)
    issues.push(overLimit('attachments', LIMITS.attachmentBytes, bytes, 'bytes long'));
}

function bytesOf(attachment: Attachment): number {
  const body: unknown = attachment.type === 'image' ? attachment.base64 : attachment.text;
  if (typeof body !== 'string') return 0;
  if (attachment.type !== 'image') return byteLength(body);
  return Math.floor((body.length * 3) / 4) - (body.endsWith('==') ? 2 : Number(body.endsWith('=')));
}

/** Each is given a file's first bytes, a character to a byte. */
const signatures: Record<ImageAttachment['mediaType'], (start: string) => boolean> = {
  'image/png': (start) => start.startsWith('\x89PNG\r\n\x1a\n'),
  'image/jpeg': (start) => start.startsWith('\xff\xd8\xff'),
  'image/webp': (start) => start.startsWith('RIFF') && start.startsWith('WEBP', 8),
};

/** `start` is a file's first 12 bytes, a character to a byte. */
export function imageTypeOf(start: string): ImageAttachment['mediaType'] | undefined {
  return (Object.keys(signatures) as ImageAttachment['mediaType'][]).find((type) => signatures[type](start));
}

// A browser goes by the bytes, so without this check the media type would promise nothing.
function checkImage(issues: Issue[], path: string, { mediaType, base64 }: ImageAttachment): void {
  if (typeof base64 !== 'string') return;
  if (base64.length % 4 !== 0 || !/^[A-Za-z\d+/]*={0,2}$/.test(base64)) {
    issues.push(issueAt(`${path}.base64`, 'must be padded base64, with no line breaks and no "data:" in front.'));
  } else if (Object.hasOwn(signatures, mediaType) && !signatures[mediaType](atob(base64.slice(0, 16)))) {
    issues.push(issueAt(`${path}.base64`, `does not hold an image of the type ${mediaType}.`));
  }
}
