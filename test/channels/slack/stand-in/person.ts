// A person in the workspace, who can do what Slack's own client lets them, and no more.
import { randomUUID } from 'node:crypto';
import { modal as modalSchema, nodesOf, textOf } from './block-kit.ts';

const buttonsOf = (message) => nodesOf(message?.blocks).filter(({ type }) => type === 'button');
export const labelsOf = (message) => buttonsOf(message).map((button) => textOf(button.text));
export const wordsOf = (message) => (message.blocks?.length ? textOf(message.blocks) : (message.text ?? ''));

/** An input's state once `entry` is put in: text, a day, a Date, or the labels of options. Undefined leaves it as it began. */
function stateOf(element, entry) {
  const { type, options } = element;
  const pick = (label) => options.find((option) => textOf(option.text) === label) ?? fail(`No option ${label}.`);
  if (type === 'datepicker') return { selected_date: entry ?? element.initial_date ?? null };
  if (type === 'datetimepicker')
    return { selected_date_time: entry ? entry.getTime() / 1000 : (element.initial_date_time ?? null) };
  if (type === 'radio_buttons' || type === 'static_select')
    return { selected_option: entry ? pick(entry) : (element.initial_option ?? null) };
  if (options) return { selected_options: entry?.map(pick) ?? element.initial_options ?? [] };
  if (entry?.length > (element.max_length ?? 3000)) fail('Slack takes no text so long.');
  if (entry?.includes('\n') && !element.multiline) fail('The field has one line.');
  return { value: (entry ?? element.initial_value) || null };
}

function fail(message) {
  throw new Error(message);
}

export function createPerson(id, { messages, triggers, sockets, now, teamId = 'T00000001' }) {
  const channel = `D${id.slice(1)}`;
  const user = { id, username: id.toLowerCase(), team_id: teamId };
  const interact = (payload) => {
    const trigger_id = randomUUID();
    triggers.set(trigger_id, { person, at: now() });
    return sockets.deliverInteraction({ ...payload, user, trigger_id, team: { id: user.team_id } });
  };
  const person = {
    id,
    /** The modal that they have open. */
    modal: undefined,
    /** What stays in their conversation with the app: messages and files. */
    messages: () => messages.filter((message) => message.channel === channel && !message.onlyFor),
    /** The words of the replies that only they see. */
    replies: () => messages.filter(({ onlyFor }) => onlyFor === id).map(wordsOf),

    /** Resolves with whether the app acknowledged it. `message` may be an old copy, as a phone that was offline has. */
    async press(label, message = person.messages().findLast((other) => labelsOf(other).includes(label))) {
      const button = buttonsOf(message).find(({ text }) => textOf(text) === label) ?? fail(`No button ${label}.`);
      const { block_id = 'made' } = message.blocks.find(({ elements }) => elements?.includes(button));
      const ack = await interact({
        type: 'block_actions',
        container: { type: 'message', channel_id: message.channel, message_ts: message.ts },
        channel: { id: message.channel },
        message: { ts: message.ts, text: message.text, blocks: message.blocks },
        actions: [{ ...button, block_id }],
      });
      return ack !== undefined;
    },

    /** Fills the modal in, by its labels. Resolves with the errors by label, or with undefined if the app was silent. */
    async submit(entries = {}) {
      const view = person.modal ?? fail('No modal is open.');
      const inputs = view.blocks.filter(({ type }) => type === 'input');
      const labelOf = (blockId) =>
        textOf((inputs.find(({ block_id }) => block_id === blockId) ?? fail(`No input ${blockId}.`)).label);
      for (const label of Object.keys(entries))
        if (!inputs.some((input) => textOf(input.label) === label)) fail(`No field ${label}.`);

      const values = {};
      for (const { block_id, element, optional } of inputs) {
        const state = stateOf(element, entries[labelOf(block_id)]);
        const isEmpty = Object.values(state).every((value) => value === null || value.length === 0);
        if (isEmpty && !optional) return { [labelOf(block_id)]: 'Please complete this required field.' };
        values[block_id] = { [element.action_id]: { type: element.type, ...state } };
      }

      const ack = await interact({ type: 'view_submission', view: { ...view, state: { values } } });
      if (ack?.response_action === 'errors')
        return Object.fromEntries(Object.entries(ack.errors).map(([blockId, error]) => [labelOf(blockId), error]));
      if (ack) person.modal = ack.response_action === 'update' ? modalSchema.parse(ack.view) : undefined;
      return ack && {};
    },

    /** Writes to the app. Resolves with whether it acknowledged that. */
    async say(text, more) {
      const event = { type: 'message', channel_type: 'im', channel, user: id, text, ts: `${Date.now()}.1`, ...more };
      return (
        (await sockets.deliverEvent({ type: 'event_callback', team_id: teamId, event_id: randomUUID(), event })) !==
        undefined
      );
    },
  };
  return person;
}
