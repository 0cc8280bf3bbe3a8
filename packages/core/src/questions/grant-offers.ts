// The grants that an approval offers.

/** A grant that would cover an approval's input. */
export interface GrantOffer {
  /** What it covers, in the words that the person agrees to. */
  readonly text: string;
  /** It holds in every workflow of this agent. An approval that a task asks for leaves such an offer out. */
  readonly everywhere?: boolean;
}

/** One grant's text; or all the grants that would cover the input, with different texts and the narrowest first. */
export type Remember = string | readonly GrantOffer[];

export function toGrantOffers(remember: Remember = []): readonly GrantOffer[] {
  return typeof remember === 'string' ? [{ text: remember }] : remember;
}

/** The grants that a question offers, the narrowest first. Empty unless it is an approval with `remember`. */
export function grantOffersOf(question: {
  readonly type: string;
  readonly remember?: Remember;
}): readonly GrantOffer[] {
  return toGrantOffers(question.type === 'approval' ? question.remember : undefined);
}
