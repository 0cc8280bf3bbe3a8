'use client';
import { AskUserInline, useAskUser } from 'askuser/react';
import { useState } from 'react';
import { useUserClient } from './user-client';

const unconnected = {
  connecting: 'Connecting…',
  offline: 'You are offline, so anything new cannot be shown.',
  unauthorized: 'You are no longer signed in as this person. Reload the page.',
};

type Kind = { type: 'approval' | 'form' };

function usePending({ type }: Kind): string[] {
  const { pending } = useAskUser(useUserClient());
  return pending.filter((question) => question.type === type).map(({ id }) => id);
}

export function ApprovalCount() {
  const { length } = usePending({ type: 'approval' });
  return length > 0 && <span className="count">{length}</span>;
}

export function Waiting(kind: Kind) {
  const client = useUserClient();
  const { connection } = useAskUser(client);
  // One that ends stays on the page, to show who decided.
  const [shown, setShown] = useState<string[]>([]);
  const arrived = usePending(kind).filter((id) => !shown.includes(id));
  if (arrived.length > 0) setShown([...shown, ...arrived]);

  const notice = connection === 'open' ? shown.length === 0 && 'Nothing is waiting for you.' : unconnected[connection];
  return (
    <>
      {shown.map((id) => (
        <AskUserInline key={id} client={client} question={id} />
      ))}
      <div role="status">{notice && <p className="empty">{notice}</p>}</div>
    </>
  );
}
