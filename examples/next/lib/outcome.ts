import type { ToolResultPart } from 'ai';
import { euros } from './shop';

interface Paid {
  refunded: number;
  approvers: string[];
}

type Result = Partial<Paid> & { status?: string; output?: Paid; reason?: string; text?: string };

/** How a refund ended, in words, from what the model was told. */
export function refundOutcome({ output }: ToolResultPart): { isPaid: boolean; text: string; comment?: string } {
  const result = (output.type === 'json' ? output.value : {}) as Result;
  // After an edit or a note, the tool's output comes inside askuser's notice.
  const { refunded, approvers = [] } = result.output ?? result;
  if (refunded !== undefined)
    return { isPaid: true, text: `${approvers.join(' and ')} approved ${euros(refunded)}`, comment: result.text };
  const texts: Record<string, string> = {
    denied: 'Denied',
    skipped: 'Nobody took it on',
    expired: 'Nobody decided in time',
    invalid: 'Not valid, so not paid',
  };
  return {
    isPaid: false,
    text: texts[result.status ?? ''] ?? 'Not confirmed. Check the payments',
    comment: result.reason,
  };
}
