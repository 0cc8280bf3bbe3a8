import { defineAskUser } from './element/define.ts';

export type { AskUserElement, SwitchDetail } from './element/ask-user.ts';

defineAskUser();
