// No module here imports zod, which browsers must not pay for: the schemas are in `@askuser/core/schemas`.
export * from './about.ts';
export * from './channel-error.ts';
export * from './clock.ts';
export * from './crypto/devices.ts';
export * from './crypto/random.ts';
export * from './errors.ts';
export { holdsFile } from './files/holds-file.ts';
export * from './input/content-keys.ts';
export * from './input/json.ts';
export * from './input/known-options.ts';
export * from './input/repeated-keys.ts';
export * from './input/rounded-integers.ts';
export * from './limits.ts';
export * from './merged.ts';
export * from './questions/action-text.ts';
export * from './questions/answer.ts';
export * from './questions/answer-limits.ts';
export * from './questions/approval-request.ts';
export * from './questions/assumption.ts';
export * from './questions/attachments.ts';
export { type Breaker, type BreakerSettings, isOpen as isBreakerOpen, type OpenBreaker } from './questions/breaker.ts';
export * from './questions/check.ts';
export type { ClaimDecision, Claiming, ClaimRecord, ClaimView } from './questions/claims.ts';
export * as claimRules from './questions/claims.ts';
export * from './questions/content.ts';
export { decidersOf } from './questions/deeds.ts';
export type * from './questions/edited-input.ts';
export type { SealedSecrets } from './questions/endings.ts';
export type { Problem } from './questions/field-types/field-type.ts';
export type { FileField, FileInfo } from './questions/field-types/file.ts';
export type { Field } from './questions/field-types/index.ts';
export type { Sealed, SealTo } from './questions/field-types/secret.ts';
export { checkField, isReservedId } from './questions/fields.ts';
export * from './questions/grant-offers.ts';
export type { GrantTerms } from './questions/grant-terms.ts';
export type { Grant, GrantsRecord, StoredGrant } from './questions/grants.ts';
export * as grantRules from './questions/grants.ts';
export * as messageRules from './questions/message-rules.ts';
export * from './questions/messages.ts';
export { checkSelection, type Selection } from './questions/options.ts';
export * from './questions/present/acts.ts';
export * from './questions/present/selection.ts';
export { checkRemember, editsIn } from './questions/question-types/approval.ts';
export type * from './questions/question-types/index.ts';
export { isNotice } from './questions/question-types/notice.ts';
export { askedInputOf, withInput } from './questions/quorum-edits.ts';
export * as reminderRules from './questions/reminders.ts';
export {
  hasResponded,
  isLeftToOthers,
  isWatcher,
  type LapsedResponse,
  type QuestionResponse,
  responsesOf,
  roundOf,
  type Via,
} from './questions/responses.ts';
export * as rosterRules from './questions/roster.ts';
export type { Ask, BreakerRecord, QuestionDecision, QuestionState, QuestionWrite } from './questions/rules.ts';
export * as questionRules from './questions/rules.ts';
export * from './questions/secrets.ts';
export * as sharedRules from './questions/shared.ts';
export * from './questions/team.ts';
export * from './questions/team-check.ts';
export * from './questions/traits.ts';
export type * from './questions/types.ts';
export * from './questions/values.ts';
export { type Actor, type Decision, notYours, type Refused, type Role, refuse, unchanged, write } from './rule.ts';
export * from './tasks/check.ts';
export type { Absence } from './tasks/deadlines.ts';
export * from './tasks/ending-notice.ts';
export type { Fallback } from './tasks/fallback.ts';
export type { Destination } from './tasks/moves.ts';
export { type Steps, toProgressLine } from './tasks/progress.ts';
export { ancestorIdsOf, type Delegate, type TaskDecision } from './tasks/request.ts';
export * as taskRules from './tasks/rules.ts';
export type * from './tasks/types.ts';
export { staleAttempt } from './tasks/work.ts';
export * from './text/cut.ts';
export * from './text/diff-colour.ts';
export * from './text/invisible.ts';
export * from './text/numbers.ts';
export { matcherOf } from './text/search.ts';
export { splitLines } from './text/split-lines.ts';
export * from './text/typed-dates.ts';
export * from './wire/dates.ts';
export * from './wire/port.ts';
export type * from './wire/protocol.ts';
export type * from './wire/transport.ts';
export * from './wire/views.ts';
export * from './wire/watch.ts';
