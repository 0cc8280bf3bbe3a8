// Apart from chromium.ts, which imports vitest, so that the benchmark can use it too.
import { type Browser, type BrowserContext, chromium } from 'playwright-core';
import which from 'which';

export const chromiumPath: string | undefined =
  process.env.CHROMIUM_PATH ??
  ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) => which.sync(name, { nothrow: true }) ?? [])[0];
const options = { executablePath: chromiumPath, args: ['--disable-gpu', '--disable-quic'] };

export function launchChromium(): Promise<Browser> {
  return chromium.launch(options);
}

/** With a profile on disk, whose settings a test can write beforehand. */
export function launchChromiumIn(folder: string): Promise<BrowserContext> {
  return chromium.launchPersistentContext(folder, options);
}
