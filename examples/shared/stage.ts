import { type AgentClient, type Asker, isAskUserError } from 'askuser/client';

/** What a scenario plays on. */
export interface Stage {
  ask: Asker['askUser'];
  approve: Asker['askApproval'];
  notify: Asker['notify'];
  questions: AgentClient['questions'];
  /** Tells the page and the terminal what the agent does. */
  say(text: string): void;
}

export async function unlessSkipped<Answer>(asking: Promise<Answer>): Promise<Answer | undefined> {
  try {
    return await asking;
  } catch (error) {
    if (isAskUserError(error, 'skipped')) return undefined;
    throw error;
  }
}
