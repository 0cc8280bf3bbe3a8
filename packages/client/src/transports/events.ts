import { fromShape } from './errors.ts';

/**
 * The values in a feed of the server's, which writes each as one line of JSON, under its event's name if it has one.
 * A parser for any server's events would cost every page over 1 KB, or take quadratic time over a large event.
 */
export async function* eventsOf(response: Response): AsyncGenerator<unknown> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  let name = '';
  let endedInCr = false;
  try {
    for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
      // A proxy may end lines with CR or CRLF, and a chunk may end between the two.
      const lines = chunk.value.slice(endedInCr && chunk.value[0] === '\n' ? 1 : 0).split(/\r\n?|\n/);
      endedInCr = chunk.value.endsWith('\r');
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? '';
      for (const line of lines) {
        if (line === '') name = '';
        else if (line.startsWith('event:')) name = line.slice(6).trim();
        else if (!line.startsWith('data:')) continue;
        else if (name === '') yield JSON.parse(line.slice(5)).json;
        else if (name === 'serialized-error') throw fromShape(JSON.parse(line.slice(5)).json);
      }
    }
  } finally {
    reader?.cancel().catch(() => {});
  }
}
