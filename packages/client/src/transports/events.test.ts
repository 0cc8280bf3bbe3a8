import { expect, it } from 'vitest';
import { eventsOf } from './events.ts';

async function read(text, chunkBytes, into = []) {
  const bytes = Buffer.from(text);
  const chunks = Array.from({ length: Math.ceil(bytes.length / chunkBytes) }, (_, index) =>
    bytes.subarray(index * chunkBytes, (index + 1) * chunkBytes),
  );
  for await (const value of eventsOf(new Response(ReadableStream.from(chunks)))) into.push(value);
  return into;
}

const feed =
  'event: connected\ndata: {}\n\n: a comment\n\ndata: {"json":"é\u2028😀"}\n\nevent: ping\ndata: \n\ndata: {"json":2}\n\n';

it.each([1, 2, 7, 1_000])('gives only the values, from chunks of %i bytes', async (chunkBytes) => {
  expect(await read(feed, chunkBytes)).toEqual(['é\u2028😀', 2]);
});

it.each([
  ['CRLF', '\r\n'],
  ['CR', '\r'],
])('reads lines that a proxy has ended with %s, wherever a chunk ends', async (_, lineEnd) => {
  for (const chunkBytes of [1, 2, 7, 1_000])
    expect(await read(feed.replaceAll('\n', lineEnd), chunkBytes)).toEqual(['é\u2028😀', 2]);
});

it('gives nothing of a value that was cut off', async () => {
  expect(await read(`${feed}data: {"json":3`, 5)).toHaveLength(2);
});

it("throws the server's refusal, after the values that came before it", async () => {
  const values = [];
  const refusal = 'event: serialized-error\ndata: {"json":{"message":"No.","data":{"httpStatus":403}}}\n\n';
  await expect(read(feed + refusal, 1_000, values)).rejects.toMatchObject({ code: 'forbidden', message: 'No.' });
  expect(values).toHaveLength(2);
});
