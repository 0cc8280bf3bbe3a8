import type { CodingAgentName } from '@askuser/tools/programs';
import type { ConnectionFlags } from '../flags.ts';

export interface WorkFlags extends ConnectionFlags {
  name?: string;
  description?: string;
  dataDir?: string;
  concurrency: number;
  json?: boolean;
  run?: CodingAgentName;
  acp?: boolean;
  root?: string[];
  promptTimeout?: number;
}
