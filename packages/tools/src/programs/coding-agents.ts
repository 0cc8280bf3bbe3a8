// How the coding agents differ, as they behave over the Agent Client Protocol.
import { DEFAULT_TASK_TIMEOUT_MS } from '@askuser/core';

/** The coding agents whose commands askuser knows. */
export type CodingAgentName = 'claude' | 'codex' | 'gemini' | 'opencode';

export interface Habits {
  /** As a person knows it. */
  title: string;
  /** The mode in which it asks. It is set in every process, since a resume can lose it. */
  askingMode?: string;
  /** `load` also replays the conversation. */
  resumesBy?: 'resume' | 'load';
  /**
   * `error`: the prompt fails, and `usageLimitFrom` knows the error. `message`: so may a turn that ends as usual, but with
   * a message that has no id, which is how any other error comes too. `silence`: it says nothing.
   */
  limit: 'error' | 'message' | 'silence';
  /** Otherwise it goes on after a refusal, and must be stopped to be told why. */
  stopsWhenRefused?: boolean;
  /** Its requests have no input. */
  hasCommandInTitle?: boolean;
  /** Its request may come before the update that has the call's whole input. */
  asksEarly?: boolean;
  /** An approved command runs outside its sandbox. */
  mayLeaveSandbox?: boolean;
  /** The command that signs it in. */
  signIn?: string;
}

export interface CodingAgent extends Habits {
  command: string;
  args: string[];
  /** What it calls itself in the protocol. */
  knownAs: string;
  /** On npm. */
  packageName: string;
  leastNode?: number;
  leastVersion?: string;
  /** Variables that hold JSON. What the environment already sets in one stays. */
  settings?: Record<string, object>;
}

export const codingAgents: Record<CodingAgentName, CodingAgent> = {
  claude: {
    title: 'Claude',
    command: 'claude-agent-acp',
    args: [],
    knownAs: '@agentclientprotocol/claude-agent-acp',
    packageName: '@agentclientprotocol/claude-agent-acp',
    leastNode: 22,
    // On Node 20, npm installs an older one without a word.
    leastVersion: '0.50.0',
    signIn: 'claude-agent-acp --cli auth login',
    askingMode: 'default',
    resumesBy: 'resume',
    limit: 'error',
  },
  codex: {
    title: 'Codex',
    command: 'codex-acp',
    args: [],
    knownAs: '@agentclientprotocol/codex-acp',
    packageName: '@agentclientprotocol/codex-acp',
    leastNode: 22,
    signIn: 'codex-acp cli login',
    askingMode: 'workspace-write',
    // By default its model goes on after 30 seconds, and never learns what came of the call that waited.
    // Not as a dotted key: the adapter adds a table of features, which at random replaces one.
    settings: { CODEX_CONFIG: { features: { code_mode: { default_exec_yield_time_ms: DEFAULT_TASK_TIMEOUT_MS } } } },
    resumesBy: 'resume',
    limit: 'message',
    stopsWhenRefused: true,
    mayLeaveSandbox: true,
  },
  gemini: {
    title: 'Gemini',
    command: 'gemini',
    args: ['--acp'],
    knownAs: 'gemini-cli',
    packageName: '@google/gemini-cli',
    signIn: 'gemini',
    askingMode: 'default',
    resumesBy: 'load',
    limit: 'error',
    hasCommandInTitle: true,
  },
  opencode: {
    title: 'opencode',
    command: 'opencode',
    args: ['acp'],
    knownAs: 'OpenCode',
    packageName: 'opencode-ai',
    signIn: 'opencode auth login',
    resumesBy: 'resume',
    limit: 'silence',
    asksEarly: true,
    stopsWhenRefused: true,
  },
};

export const codingAgentNames: CodingAgentName[] = Object.keys(codingAgents) as CodingAgentName[];
