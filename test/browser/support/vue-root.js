import { AskUser, useAskUser } from 'askuser/vue';
import { h } from 'vue';

/** The same component for the server and for the browser. */
export function createRoot(client, workflow) {
  return {
    setup() {
      const { pending } = useAskUser(client);
      return () =>
        h('main', [
          h('p', `${pending.value.length} pending in ${workflow.value}`),
          h(AskUser, {
            client,
            labels: { skip: 'Pass' },
            workflow: workflow.value,
            'onUpdate:workflow': (next) => (workflow.value = next),
          }),
        ]);
    },
  };
}
