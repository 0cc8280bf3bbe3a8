import type { ModelMessage, ToolCallPart, ToolResultPart } from 'ai';
import type { Chat } from '@/lib/chats';
import { refundOutcome } from '@/lib/outcome';
import { approversFor, euros } from '@/lib/shop';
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
                if (toolName === 'ask_user') return <Question key={id} toolCall={id} />;
                return (
                  <Refund key={id} owner={chat.owner} call={part} result={resultIn(messages.slice(position), id)} />
                );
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
function Refund({ owner, call, result }: { owner: string; call: ToolCallPart; result?: ToolResultPart }) {
  // A real model's arguments may be anything.
  const { order, amount } = Object(call.input);
  const outcome = result && refundOutcome(result);
  return (
    <div className="refund">
      <div>
        <strong>Refund of order {String(order)}</strong>
        <small>{euros(Number(amount))} asked for</small>
      </div>
      <span className={outcome ? (outcome.isPaid ? 'paid' : 'unpaid') : 'waiting'}>
        {outcome?.text ?? `Waiting for ${approversFor(owner).join(' or ')}`}
      </span>
      {outcome?.comment && <p dir="auto">“{outcome.comment}”</p>}
    </div>
  );
}
