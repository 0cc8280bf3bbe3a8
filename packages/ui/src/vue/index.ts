export { AskUser, type AskUserProps } from './ask-user.ts';
export { type UseAskUser, useAskUser } from './use-ask-user.ts';
