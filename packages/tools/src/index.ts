export { createAskAgentTool } from './ask-agent.ts';
export { createFormTool } from './ask-form.ts';
export { createAskUserTool } from './ask-user.ts';
export type { ApprovalNotice, WithApprovalOptions } from './gate/types.ts';
export { createNotifyUserTool } from './notify-user.ts';
export type {
  AnswerFile,
  AskAgentResult,
  AskAgentTool,
  AskAgentToolOptions,
  AskedQuestion,
  AskUserResult,
  AskUserTool,
  AskUserToolOptions,
  ExecuteOptions,
  FormResult,
  FormToolOptions,
  InputSchema,
  ModelTool,
  NotifyUserResult,
  NotifyUserToolOptions,
  PendingResult,
  QuestionAnswer,
  ResumableTool,
  ToolAgent,
} from './types.ts';
