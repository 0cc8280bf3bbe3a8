// The options of a post that are about messages, notices and assumptions.
import {
  type Ask,
  checkAssumption,
  contentOf,
  invalidAt,
  isNotice,
  type LooseQuestion,
  throwIfInvalid,
  toAnswer,
} from '@askuser/core';
import { answerShape } from '@askuser/core/schemas';
import * as z from 'zod';
import { name } from '../fields.ts';

const { selected, text, values } = answerShape;

export const talkFields = {
  discuss: z.boolean().meta({ description: 'You listen for messages, so the person may send some.' }).optional(),
  listener: name('With discuss: which of your parts replies. It is only kept.'),
  assume: z
    .strictObject({ selected, text, values })
    .meta({ description: 'The answer that you go on with if it expires. The person is shown it.' })
    .optional(),
  channels: z.boolean().meta({ description: 'With false, a notice goes to the inbox and to no channel.' }).optional(),
};

type Post = LooseQuestion & z.output<z.ZodObject<typeof talkFields>>;

/** Throws `invalid` for an option that does not go with the question, which has passed its own checks. */
export function talkFactsOf(post: Post, isShared: boolean): Ask['facts'] {
  const { discuss, listener, assume, channels } = post;
  if (isNotice(post)) {
    if (isShared) throw invalidAt('users', 'cannot go with a notice, which is for one person. Send one to each.');
    if (discuss) throw invalidAt('discuss', 'cannot go with a notice. Give it reply: true.');
  } else if (channels === false) throw invalidAt('channels', 'can be false only for a notice.');
  if (!discuss && !assume && channels !== false) return undefined;
  if (assume) throwIfInvalid(checkAssumption(post, assume));
  return {
    ...(discuss && { discuss }),
    ...(discuss && listener !== undefined && { listener }),
    ...(assume && { assume: toAnswer(contentOf(post), assume) }),
    ...(channels === false && { inboxOnly: true }),
  };
}
