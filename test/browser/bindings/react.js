import { AskUser, AskUserInline, useAskUser, useQuestionForm } from 'askuser/react';
import { createElement as h, StrictMode, useEffect, useRef, version } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { ownList } from './own-list.js';

function OwnForm({ client, own }) {
  const { state, edit, submit, approve, formRef } = useQuestionForm(client, own);
  if (!state) return null;
  function onSubmit(event) {
    event.preventDefault();
    submit();
  }
  return h(
    'form',
    { ref: formRef, onSubmit },
    h('input', {
      'aria-label': 'Own answer',
      value: state.form.field?.value,
      onChange: ({ target }) => edit((now) => now.type(target.value)),
    }),
    ...ownList(h, state.form, edit, 'onChange'),
    h('button', { type: 'submit' }, 'Send'),
    h('output', null, `${state.question.question} ${state.phase.name}`),
    h('button', { type: 'button', onClick: approve }, 'Allow'),
  );
}

function App({ client, workflow, lang, labels, toolCall, question, own, hasModal, onSwitch }) {
  const { pending } = useAskUser(client);
  const ref = useRef();
  useEffect(() => {
    if (!ref.current.shadowRoot) throw new Error('The ref is not the element, or that is not defined yet.');
  }, []);
  return h(
    'main',
    null,
    h('p', null, `${pending.length} pending in ${workflow}`),
    h(OwnForm, { client, own }),
    h(AskUserInline, { ref, client, toolCall, question, lang, labels, className: 'bubble' }, h('i', null, 'Thinking…')),
    hasModal && h(AskUser, { client, workflow, lang, labels, onSwitch: (detail) => onSwitch(detail.workflow) }),
  );
}

const strictly = (props) => h(StrictMode, null, h(App, props));

export { version };

export const renderOnServer = (props) => renderToString(strictly(props));

export function hydrate(container, first) {
  const root = hydrateRoot(container, strictly(first));
  return { update: (next) => root.render(strictly(next)), unmount: () => root.unmount() };
}
