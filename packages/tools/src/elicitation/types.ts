// The parts of MCP's elicitation that are read here. Both generations of its SDK fit them, and neither is imported.
import type { AskOptions } from '@askuser/client';

export interface ElicitationParams {
  /** `form` if absent. */
  mode?: string | undefined;
  message: string;
  requestedSchema?: { properties?: object } | undefined;
  url?: string | undefined;
}

export type ElicitationContent = Record<string, string | number | boolean | string[]>;

export type ElicitationResult = { action: 'accept' | 'decline' | 'cancel'; content?: ElicitationContent };

/** The SDK's version 2 has the signal under `mcpReq`, and its version 1 at the top. */
export type ElicitationHandler = (
  request: { params: ElicitationParams },
  context?: { mcpReq?: { signal: AbortSignal }; signal?: AbortSignal },
) => Promise<ElicitationResult>;

/** The options of `elicitationHandler`. */
export interface ElicitationOptions
  extends Omit<
    AskOptions,
    'key' | 'topic' | 'signal' | 'onAbort' | 'toolCallId' | 'assume' | 'discuss' | 'listener' | 'onMessage'
  > {
  /** What the person knows the MCP server as. Give a name of your own: the one that a server reports can be anything. */
  serverName?: string;
}
