'use client';
import { useActionState } from 'react';
import { eraseCustomer } from '@/app/actions';

export function Erase({ id, name }: { id: string; name: string }) {
  const [outcome, action, isErasing] = useActionState(eraseCustomer, '');
  const question = `Erase all that ${name} sent, and all that was said about them? This cannot be undone.`;
  return (
    <form
      action={action}
      onSubmit={(event) => confirm(question) || event.preventDefault()}
      className="row"
      aria-label={name}
    >
      <input type="hidden" name="customer" value={id} />
      <div>
        <strong>{name}</strong>
        <small role="status">{outcome}</small>
      </div>
      <button type="submit" className="danger" disabled={isErasing}>
        Erase
      </button>
    </form>
  );
}
