import { chromiumPath } from './chromium-launch.ts';
import { describeIfPresent } from './requirements.ts';

export { launchChromium, launchChromiumIn } from './chromium-launch.ts';

export const describeWithChromium = describeIfPresent(
  chromiumPath !== undefined,
  'Chromium is not on PATH. Install it, or set CHROMIUM_PATH.',
);
