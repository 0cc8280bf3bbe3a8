// The inbox's page, scripts and icon, and the headers that they are served with.
import type { AccessMode } from '@askuser/core';
import type { PageOptions } from './page/words/options.ts';
import { inboxScripts } from './script.ts';

/** `mode` is the command's. */
type Page = PageOptions & { readonly mode?: AccessMode | undefined };

const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

// Behind a proxy that strips a path prefix, the server cannot know the page's address, nor whether it ends in a slash. A URL
// that is only a query comes back here in any case, and the script there works out the folder from its own address.
const pageWith = (head: string, options: PageOptions): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="askuser-options" content="${escaped(JSON.stringify(options))}">
<title>${escaped(options.title ?? 'askuser')}</title>
<link rel="icon" href="?inbox.svg">
${head}<script type="module" src="?inbox.js"></script>
</head>
<body><noscript>The inbox needs JavaScript.</noscript></body>
</html>
`;

const loader = `await import(import.meta.url.replace(/\\/?\\?.*/, '/inbox.js'));\n`;

const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<path fill="#4f46e5" d="M10 1h12a9 9 0 0 1 9 9v12a9 9 0 0 1-9 9H1V10a9 9 0 0 1 9-9z"/>
<path fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round" d="M11.5 12.5a4.5 4.5 0 1 1 6.7 3.9c-1.4.8-2.2 1.4-2.2 2.6m0 5v.1"/>
</svg>
`;

/**
 * The command's page is told who may answer. It also loads all its code at once: a part that it fetched later could come
 * from another account that has taken the port meanwhile, and would run with this browser's sign-in.
 */
async function headFor(mode: AccessMode): Promise<string> {
  const scripts = mode === 'tokens' ? [] : Object.keys(await inboxScripts());
  const links = scripts.map((name) => `<link rel="modulepreload" href="${name}">\n`);
  return `<meta name="askuser-access" content="${mode}">\n${links.join('')}`;
}

async function fileAt(
  { pathname, search }: URL,
  base: string,
  { mode, ...options }: Page,
): Promise<{ type: string; text: string } | undefined> {
  // No redirect adds the slash, because Next.js would redirect back.
  if (!`${pathname}/`.startsWith(`${base}/`)) return undefined;
  const path = pathname.slice(base.length) || '/';
  // Some frameworks write the query anew, with an `=`.
  const wanted = path === '/' && search.replace(/=$/, '');
  if (wanted === '?inbox.js') return { type: 'text/javascript', text: loader };
  if (wanted === '?inbox.svg' || path === '/inbox.svg') return { type: 'image/svg+xml', text: icon };
  if (path === '/') return { type: 'text/html', text: pageWith(mode ? await headFor(mode) : '', options) };
  const text = /^\/inbox[\w-]*\.js$/.test(path) && (await inboxScripts())[path.slice(1)];
  return text ? { type: 'text/javascript', text } : undefined;
}

const policy = [
  "default-src 'none'",
  "script-src 'self'",
  "connect-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  // An answer is often an approval, so no other page may lay its own buttons over ours.
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

/** By the text of each script, which never changes. A link is often opened on a phone, and this is a third of the bytes. */
const gzipped = new Map<string, Promise<ArrayBuffer>>();

function gzip(script: string): Promise<ArrayBuffer> {
  const known = gzipped.get(script);
  if (known) return known;
  const bytes = new Response(new Blob([script]).stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer();
  gzipped.set(script, bytes);
  return bytes;
}

export async function respond(request: Request, base: string, page: Page): Promise<Response | undefined> {
  const file = await fileAt(new URL(request.url), base, page);
  if (!file || (request.method !== 'GET' && request.method !== 'HEAD')) return undefined;
  const takesGzip = /\bgzip\b(?!\s*;\s*q=0[.0]*\s*(,|$))/i.test(request.headers.get('accept-encoding') ?? '');
  const isGzipped = takesGzip && file.type === 'text/javascript';
  const body = isGzipped ? await gzip(file.text) : file.text;
  return new Response(request.method === 'GET' ? body : null, {
    headers: {
      ...(isGzipped && { 'content-encoding': 'gzip' }),
      vary: 'accept-encoding',
      'content-type': `${file.type}; charset=utf-8`,
      'content-security-policy': policy,
      'x-frame-options': 'DENY',
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'same-origin',
      'cache-control': 'no-cache',
    },
  });
}
