import { memoryStore } from 'askuser/server';

export const KIB = 1024;
export const MIB = 1024 * KIB;
export const withFiles = { type: 'text', question: 'What went wrong?', allowFiles: true };
export const photoForm = (field) => ({
  type: 'form',
  question: 'What arrived?',
  fields: [{ id: 'photo', type: 'file', label: 'Photo', ...field }],
});

/** One grey pixel. */
export const pngBytes = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==',
  'base64',
);
export const png = (name = 'photo.png') => new File([pngBytes], name, { type: 'image/png' });
/** No two parts of it are alike. */
export const counting = (bytes) => Buffer.from(Uint32Array.from({ length: bytes / 4 }, (_, index) => index).buffer);
export const bytesOf = async (file) => Buffer.from(await file.arrayBuffer());

/** A store that can say which parts it still holds, of all that it was ever given. */
export function watchingParts(inner = memoryStore()) {
  const given = [];
  const store = {
    ...inner,
    keepsBlobs: () => true,
    async commit(scope, commit) {
      const outcome = await inner.commit(scope, commit);
      if (outcome === 'ok') given.push(...(commit.blobs ?? []));
      return outcome;
    },
  };
  const held = async () =>
    (await Promise.all(given.map(({ rowId, index }) => inner.getBlob(rowId, index)))).filter(Boolean).length;
  return { store, given, held };
}
