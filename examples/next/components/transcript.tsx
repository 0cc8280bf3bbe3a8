import type { ModelMessage, ToolCallPart, ToolResultPart } from 'ai';
import type { Chat } from '@/lib/chats';
import { refundOutcome } from '@/lib/outcome';
import { pickUpIn } from '@/lib/pick-up';
import { approvalsFor, euros } from '@/lib/shop';
import { Question } from './question';

export function Transcript({ chat }: { chat: Chat }) {
  const { messages } = chat;
  return (
    <div className="column" role="log">
      {messages.map(
        (message, position) =>
          message.role !== 'tool' && (
            <article key={position} className={message.role}>
              {partsOf(message).map((part) => {
                if (part.type === 'text') return <p key={part.text}>{part.text}</p>;
                if (part.type !== 'tool-call') return null;
                const { toolCallId: id, toolName } = part;
                // A reply to the person is shown in the question that it is about.
                if (Object(part.input).replyTo) return null;
                if (toolName === 'ask_user') return <Question key={id} toolCall={id} />;
                const result = resultIn(messages.slice(position), id);
                if (toolName === 'pick_up') return <PickUp key={id} chat={chat.id} result={result} />;
                return <Refund key={id} call={part} result={result} />;
              })}
            </article>
          ),
      )}
      {messages.at(-1)?.role !== 'assistant' && <p className="note">Working…</p>}
    </div>
  );
}

const partsOf = ({ content }: ModelMessage) =>
  typeof content === 'string' ? [{ type: 'text' as const, text: content }] : content;

function resultIn(later: ModelMessage[], id: string): ToolResultPart | undefined {
  const parts = later.flatMap((message) => (message.role === 'tool' ? message.content : []));
  return parts.filter((part) => part.type === 'tool-result').find(({ toolCallId }) => toolCallId === id);
}

/** The approval is for other people, and the chat's owner cannot read it. So this is drawn from the messages. */
function Refund({ call, result }: { call: ToolCallPart; result?: ToolResultPart }) {
  // A real model's arguments may be anything.
  const { order, amount } = Object(call.input);
  const outcome = result && refundOutcome(result);
  return (
    <div className="row">
      <div>
        <strong>Refund of order {String(order)}</strong>
        <small>{euros(Number(amount))} asked for</small>
      </div>
      <span className={outcome ? (outcome.isPaid ? 'paid' : 'unpaid') : 'waiting'}>
        {outcome?.text ?? `Waiting for ${approvalsFor(amount) > 1 ? 'two people in ' : ''}finance`}
      </span>
      {outcome?.comment && <p dir="auto">“{outcome.comment}”</p>}
    </div>
  );
}

function PickUp({ chat, result }: { chat: string; result?: ToolResultPart }) {
  const pickUp = result && pickUpIn(result);
  if (!pickUp) return <p className="note">{result ? 'The customer did not answer.' : 'Waiting for the customer'}</p>;
  const { address, items } = pickUp.values;
  return (
    <div className="row">
      <div dir="auto">
        <strong>{items.map(({ name, count }) => `${count} × ${name}`).join(', ')}</strong>
        <small>
          {address.street}, {address.postcode} {address.city}
        </small>
      </div>
      {/* Not next/image, which would keep a copy that erasing could not reach. */}
      <img src={`/api/chats/${chat}/photos/${pickUp.id}`} alt="What the customer sends back" />
    </div>
  );
}
