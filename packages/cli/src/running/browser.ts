import { existsSync } from 'node:fs';
import open from 'open';
import { tell } from '../output.ts';

/** The URL goes in another program's arguments, which every account can read, so it must hold no code or token. */
export async function openBrowser(url: string): Promise<void> {
  const tellWhere = (): void => tell(`A question is waiting. Open ${url} to answer it.`);
  const app = browserNamed(process.env.BROWSER);
  if (app?.name === 'none') return tellWhere();
  await open(url, { app }).then((browser) => browser.on('exit', (code) => code !== 0 && tellWhere()), tellWhere);
}

/** `BROWSER` names a program, which may have arguments. The URL goes last, also where `%s` stands for it. */
export function browserNamed(variable = ''): { name: string; arguments: string[] } | undefined {
  const [name, ...args] = existsSync(variable) ? [variable] : variable.trim().split(/\s+/);
  return name ? { name, arguments: args.filter((word) => word !== '%s') } : undefined;
}
