// Files in answers. This entry is apart from the index, so that a page loads it only when it has a file to deal with.
export { toBase64 } from '@exodus/bytes/base64.js';
export { acceptedBy } from '../questions/field-types/file.ts';
export * from '../questions/find-files.ts';
export * from './check.ts';
export * from './facts.ts';
export * from './transfer.ts';
