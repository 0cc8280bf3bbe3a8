'use client';
import { unstable_rethrow } from 'next/navigation';
import { useActionState } from 'react';
import { send } from '@/app/actions';

interface Props {
  /** With none, sending starts a chat. */
  chat?: string;
  suggestion?: string;
  /** Why nothing can be sent now. */
  held?: string;
}

/** React empties a form after its action, so a message that did not go is handed back to it. */
async function trySending(_last: unknown, form: FormData): Promise<{ text: string; error: string } | undefined> {
  const error = await send(form).catch((failure: unknown) => {
    // A redirect is thrown too.
    unstable_rethrow(failure);
    return 'Not sent, as far as this page can tell. Check your connection, and send it again.';
  });
  return error ? { text: String(form.get('text')), error } : undefined;
}

export function Composer({ chat, suggestion, held }: Props) {
  const [refused, action, isSending] = useActionState(trySending, undefined);
  return (
    <form action={action} className="composer">
      {chat && <input type="hidden" name="chat" value={chat} />}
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
