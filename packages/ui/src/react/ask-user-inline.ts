import { createElement, type ForwardRefExoticComponent, forwardRef, type ReactNode, type RefAttributes } from 'react';
import type { AskUserInlineElement } from '../element/ask-user-inline.ts';
import { type ElementProps, useElement } from './use-element.ts';

/** The props of `AskUserInline`. */
export interface AskUserInlineProps extends ElementProps {
  /** The id of the question. */
  question?: string | undefined;
  /** With no `question`: the id that a model gave the tool call which asks. It may ask later. */
  toolCall?: string | undefined;
  /** Shown until there is a question. */
  children?: ReactNode;
}

/**
 * `<ask-user-inline>` as a component. A server renders the tag and its children. Its `ref` is the element.
 *
 * @example
 * const question = <AskUserInline client={user} toolCall="call_1">Working…</AskUserInline>;
 */
export const AskUserInline: ForwardRefExoticComponent<AskUserInlineProps & RefAttributes<AskUserInlineElement>> =
  /* @__PURE__ */ forwardRef(function AskUserInline({ question, toolCall, children, ...props }, forwarded) {
    const tag = useElement(props, forwarded);
    return createElement('ask-user-inline', { ...tag, question, 'tool-call': toolCall }, children);
  });
