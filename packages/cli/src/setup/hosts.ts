import type { Host } from '../hook/host.ts';
import { claudeSetup } from './claude.ts';
import { codexSetup } from './codex.ts';
import type { HostSetup } from './host-setup.ts';

export const setups: Record<Host, HostSetup> = { claude: claudeSetup, codex: codexSetup };
