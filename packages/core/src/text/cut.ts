/** Any string as text of at most `limit` characters. One that is longer ends in an ellipsis. */
export function cutToFit(text: string, limit: number): string {
  const characters = [...text.slice(0, 2 * limit + 2).replace(/[\ud800-\udfff]/gu, '\ufffd')];
  return (characters.length > limit ? [...characters.slice(0, limit - 1), '…'] : characters).join('');
}
