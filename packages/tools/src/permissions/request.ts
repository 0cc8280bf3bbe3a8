export interface Change {
  path: string;
  before: string;
  after: string;
}

/** A coding agent's request to use one of its tools. */
export interface PermissionRequest {
  /** Who wants it, as the person knows them: Claude or Codex. */
  host: string;
  tool: string;
  input: Record<string, unknown>;
  /** Where the agent is working, if the host says. */
  folder?: string;
  /** The host's own wording of the question. */
  title?: string;
  /** What else the host says, such as why it asks. */
  notes?: (string | undefined)[];
  /** What it would do to files, if the host shows that. Each text may be a whole file, or a part. */
  changes?: Change[];
  /** False where the host wants a person to see every such request. */
  mayRemember: boolean;
  /** Words that end a grant's text, such as `only for task t_1`. The grant serves no request that has other words. */
  grantScope?: string;
  /** Also offers grants that hold in this folder for every workflow. */
  mayOutlastSession?: boolean;
  /** Such as `npm test *`, if it is safe to offer for this command. */
  pattern?: string;
  /** The host runs an edited command, and its model can be told of a comment. */
  takesChanges?: boolean;
  /** The host does not say what it would let a command do, and that can be anything. */
  mayLeaveSandbox?: boolean;
}

export function commandOf({ tool, input }: PermissionRequest): string | undefined {
  return (tool === 'Bash' || tool === 'PowerShell') && typeof input.command === 'string' ? input.command : undefined;
}
