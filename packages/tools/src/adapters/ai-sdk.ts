export { approvalIdOf, proofOf } from '../gate/carry-out.ts';
export {
  type AdvanceRunOptions,
  type AdvanceRunResult,
  advanceRun,
  type Runs,
  type SavedRun,
} from './ai-sdk/advance-run.ts';
export { askAgentTool, askUserTool, formTool, notifyUserTool } from './ai-sdk/ask.ts';
export { type ResumeOptions, type ResumeResult, resume } from './ai-sdk/resume.ts';
export type { SuspendOptions } from './ai-sdk/suspend.ts';
export { withApproval } from './ai-sdk/with-approval.ts';
