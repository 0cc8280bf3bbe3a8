/** Names a server that carries a channel's messages, since whoever runs it can answer too. A URL's other parts may be secret. */
export function through(url: string | undefined): string {
  return url !== undefined && URL.canParse(url) ? `, through ${new URL(url).host}` : '';
}
