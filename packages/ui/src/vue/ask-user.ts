import { type DefineSetupFnComponent, defineComponent, h } from 'vue';
import type { SwitchDetail } from '../element/ask-user.ts';
import { type AskUserProps, useElement } from './use-element.ts';

export type AskUserEmits = {
  'update:workflow': (workflow: string) => void;
  switch: (detail: SwitchDetail) => void;
};

/**
 * `<ask-user>` as a component. A server renders the empty tag. Its `$el` is the element.
 *
 * @example
 * import { h } from 'vue';
 * // In a template: <AskUser :client="user" workflow="release-42" />
 * h(AskUser, { client: user, workflow: 'release-42' });
 */
export const AskUser: DefineSetupFnComponent<AskUserProps, AskUserEmits> = /* @__PURE__ */ defineComponent<
  AskUserProps,
  AskUserEmits
>(
  (props, { emit }) => {
    const tag = useElement(props);

    function onAskuserSwitch({ detail }: CustomEvent<SwitchDetail>): void {
      emit('update:workflow', detail.workflow);
      emit('switch', detail);
    }

    return () => h('ask-user', { ...tag(), onAskuserSwitch });
  },
  { name: 'AskUser', props: ['client', 'workflow', 'lang', 'labels', 'notify'], emits: ['update:workflow', 'switch'] },
);
