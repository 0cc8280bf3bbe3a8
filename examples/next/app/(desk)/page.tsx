import { Composer } from '@/components/composer';
import { requireStaff } from '@/lib/sessions';
import { shopOf } from '@/lib/shop';

export default async function NewChat() {
  const { tenant, name } = await requireStaff();
  const customers = shopOf(tenant).customers.map(({ id, name }) => ({ id, name }));
  return (
    <div className="welcome">
      <h1>How can I help, {name}?</h1>
      <Composer customers={customers} suggestion="A customer wants their money back." />
      {!process.env.OPENAI_API_KEY && (
        <p className="note">The model is scripted, and always starts a refund. Set OPENAI_API_KEY for a real one.</p>
      )}
    </div>
  );
}
