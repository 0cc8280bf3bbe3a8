const stringOrBrace = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g;

/** The first key that one object has twice. `JSON.parse` keeps only its last value. `json` must be valid. */
export function repeatedKeyIn(json: string): string | undefined {
  const keysOfOpenObjects: Set<string>[] = [];
  for (const [token, quoted = '', colon] of json.matchAll(stringOrBrace)) {
    if (token === '{') keysOfOpenObjects.push(new Set());
    else if (token === '}') keysOfOpenObjects.pop();
    else if (colon) {
      const [key, keys] = [JSON.parse(quoted), keysOfOpenObjects.at(-1)];
      if (keys?.has(key)) return key;
      keys?.add(key);
    }
  }
  return undefined;
}
