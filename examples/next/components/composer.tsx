'use client';
import { unstable_rethrow } from 'next/navigation';
import { useActionState } from 'react';
import { send } from '@/app/actions';

interface Props {
  /** With none, sending starts a chat. */
  chat?: string;
  /** Whom a new chat can be about. */
  customers?: { id: string; name: string }[];
  suggestion?: string;
  /** Why nothing can be sent now. */
  held?: string;
}

type Refused = Record<'text' | 'customer' | 'error', string>;

/** React empties a form after its action, so a message that did not go is handed back to it. */
async function trySending(_last: unknown, form: FormData): Promise<Refused | undefined> {
  const error = await send(form).catch((failure: unknown) => {
    // A redirect is thrown too.
    unstable_rethrow(failure);
    return 'Not sent, as far as this page can tell. Check your connection, and send it again.';
  });
  return error ? { text: String(form.get('text')), customer: String(form.get('customer')), error } : undefined;
}

export function Composer({ chat, customers, suggestion, held }: Props) {
  const [refused, action, isSending] = useActionState(trySending, undefined);
  return (
    <form action={action} className="composer">
      {chat && <input type="hidden" name="chat" value={chat} />}
      {customers && (
        <select key={refused?.customer} name="customer" aria-label="Customer" defaultValue={refused?.customer}>
          {customers.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
      <input
        name="text"
        aria-label="Message"
        aria-describedby={held && 'held'}
        placeholder="Write a message"
        autoComplete="off"
        required
        readOnly={isSending}
        defaultValue={refused?.text ?? suggestion}
      />
      <button type="submit" disabled={held !== undefined || isSending}>
        Send
      </button>
      {held && (
        <p id="held" className="note">
          {held}
        </p>
      )}
      {refused && <p role="alert">{refused.error}</p>}
    </form>
  );
}
