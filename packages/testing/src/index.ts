export { type ManualClock, manualClock } from './manual-clock.ts';
export type { QuestionMatch, ScriptedAnswer } from './scripts.ts';
export {
  createTestKit,
  type NextQuestionOptions,
  type TenantKit,
  type TestKit,
  type TestKitOptions,
} from './test-kit.ts';
