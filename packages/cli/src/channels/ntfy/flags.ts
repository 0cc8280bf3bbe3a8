import { setting } from '../../flags.ts';
import type { ChannelModule } from '../channel-module.ts';

export const ntfyModule: ChannelModule = {
  name: 'ntfy',
  flags: () => [
    setting(
      '--ntfy <url>',
      'push to this ntfy topic, or to a new one on this server; ASKUSER_NTFY_TOKEN holds any token',
    ),
  ],
  isNamedBy: (flags) => flags.ntfy !== undefined,
  load: async () => (await import('./setup.ts')).ntfySetup,
};
