import { extname } from 'node:path';
import { build, defaultClientConditions, type PluginOption } from 'vite';

const types: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** Builds an example's index.html in memory, and returns a function that serves its files. */
export async function buildPage(
  root: string,
  plugins: PluginOption[],
): Promise<(path: string) => Response | undefined> {
  const built = await build({
    root,
    plugins,
    configFile: false,
    logLevel: 'error',
    // Runs askuser from this checkout's source. An app that has installed the package needs no such condition.
    resolve: { conditions: ['askuser-source', ...defaultClientConditions] },
    build: { write: false, reportCompressedSize: false },
  });
  const files = [built].flat().flatMap((result) => ('output' in result ? result.output : []));

  return (path) => {
    const file = files.find(({ fileName }) => `/${fileName}` === (path === '/' ? '/index.html' : path));
    if (!file) return undefined;
    return new Response(file.type === 'chunk' ? file.code : Buffer.from(file.source), {
      headers: {
        'content-type': `${types[extname(file.fileName)]}; charset=utf-8`,
        'content-security-policy': "default-src 'self'; img-src data:; frame-ancestors 'none'",
      },
    });
  };
}
