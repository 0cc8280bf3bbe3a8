import { AskUser, AskUserInline, useAskUser, useQuestionForm } from 'askuser/vue';
import { createSSRApp, h, shallowRef, withModifiers } from 'vue';
import { renderToString } from 'vue/server-renderer';
import { ownList } from './own-list.js';

function createApp(props) {
  return createSSRApp({
    setup() {
      const { pending } = useAskUser(() => props.value.client);
      const { state, edit, submit, approve, formRef } = useQuestionForm(
        () => props.value.client,
        () => props.value.own,
      );
      const ownForm = ({ question, form, phase }) =>
        h('form', { ref: formRef, onSubmit: withModifiers(submit, ['prevent']) }, [
          h('input', {
            'aria-label': 'Own answer',
            value: form.field?.value,
            onInput: ({ target }) => edit((now) => now.type(target.value)),
          }),
          ...ownList(h, form, edit, 'onInput'),
          h('button', { type: 'submit' }, 'Send'),
          h('output', `${question.question} ${phase.name}`),
          h('button', { type: 'button', onClick: approve }, 'Allow'),
        ]);
      return () => {
        const { client, workflow, lang, labels, toolCall, question, hasModal, onSwitch } = props.value;
        return h('main', [
          h('p', `${pending.value.length} pending in ${workflow}`),
          state.value && ownForm(state.value),
          h(AskUserInline, { client, toolCall, question, lang, labels, class: 'bubble' }, () => h('i', 'Thinking…')),
          hasModal && h(AskUser, { client, workflow, lang, labels, 'onUpdate:workflow': onSwitch }),
        ]);
      };
    },
  });
}

export const renderOnServer = (props) => renderToString(createApp(shallowRef(props)));

export function hydrate(container, first) {
  const props = shallowRef(first);
  const app = createApp(props);
  app.mount(container);
  return { update: (next) => (props.value = next), unmount: () => app.unmount() };
}
