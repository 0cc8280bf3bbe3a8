import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { describeIfPresent } from './requirements.ts';

const executablePath =
  process.env.CHROMIUM_PATH ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find((path) => existsSync(path));

export const describeWithChromium = describeIfPresent(
  executablePath !== undefined,
  'Chromium is not on PATH. Install it, or set CHROMIUM_PATH.',
);

export function launchChromium() {
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
