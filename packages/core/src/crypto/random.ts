const alphabet = '0123456789abcdefghijklmnopqrstuv';
const pool = new Uint8Array(4096);
let used: number = pool.length;

/** Five random bits a character. `crypto.randomUUID` would not do: pages served over plain HTTP lack it. */
export function randomText(length: number): string {
  if (used + length > pool.length) {
    crypto.getRandomValues(pool);
    used = 0;
  }
  const codes: number[] = [];
  for (let index = 0; index < length; index++) codes.push(alphabet.charCodeAt((pool[used++] ?? 0) & 31));
  return String.fromCharCode(...codes);
}

/** Starts with the time, so that new keys land side by side in a database index. */
export function newKey(): string {
  return Date.now().toString(36) + randomText(16);
}
