import { type DefineSetupFnComponent, defineComponent, h } from 'vue';
import { type AskUserProps, useElement } from './use-element.ts';

/** The props of `AskUserInline`. */
export interface AskUserInlineProps extends AskUserProps {
  /** The id of the question. */
  question?: string;
  /** With no `question`: the id that a model gave the tool call which asks. It may ask later. */
  toolCall?: string;
}

/**
 * `<ask-user-inline>` as a component. Its slot is shown until there is a question. Its `$el` is the element.
 *
 * @example
 * import { h } from 'vue';
 * // In a template: <AskUserInline :client="user" tool-call="call_1">Working…</AskUserInline>
 * h(AskUserInline, { client: user, toolCall: 'call_1' }, () => 'Working…');
 */
export const AskUserInline: DefineSetupFnComponent<AskUserInlineProps> =
  /* @__PURE__ */ defineComponent<AskUserInlineProps>(
    (props, { slots }) => {
      const tag = useElement(props);
      return () =>
        h('ask-user-inline', { question: props.question, 'tool-call': props.toolCall, ...tag() }, slots.default?.());
    },
    { name: 'AskUserInline', props: ['client', 'question', 'toolCall', 'workflow', 'lang', 'labels', 'notify'] },
  );
