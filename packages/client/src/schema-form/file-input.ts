// The field for a file, or for an array of files.
import type { Input } from './inputs.ts';
import { type Keywords, type Property, unwrap } from './property.ts';

const ofFile = ['format', 'contentEncoding', 'contentMediaType', 'anyOf'];

/** Undefined for any other property. The schema itself checks a file's size, and how many there are. */
export function fileInput({ keywords }: Property, root: Keywords): Input | undefined {
  const one = fieldFor(keywords);
  if (one) return { field: one, enforces: ofFile, decode: ([file]: File[]) => file };
  const item = keywords.type === 'array' && !keywords.prefixItems ? unwrap(keywords.items, root).keywords : {};
  const each = fieldFor(item);
  if (!each) return undefined;
  const { minItems } = keywords;
  const isMereFile = Object.keys(item).every((key) => ['type', 'title', 'description', ...ofFile].includes(key));
  const enforces = [...(isMereFile ? ['items'] : []), ...(Number(minItems) > 1 ? [] : ['minItems'])];
  return { field: { ...each, multiple: true }, enforces, minItems };
}

/** zod writes several media types as `anyOf`, with the rest of the file's keywords beside it or in each member. */
function fieldFor(keywords: Keywords): Input['field'] | undefined {
  const members: unknown[] = Array.isArray(keywords.anyOf) && keywords.anyOf.length > 0 ? keywords.anyOf : [{}];
  const kinds = members.map((member): Keywords => ({ ...keywords, ...(member as Keywords) }));
  if (!kinds.every(({ format, contentEncoding }) => format === 'binary' || contentEncoding === 'binary'))
    return undefined;
  const accept = kinds.map(({ contentMediaType }) => contentMediaType);
  return { type: 'file', accept: accept.includes(undefined) ? undefined : accept };
}
