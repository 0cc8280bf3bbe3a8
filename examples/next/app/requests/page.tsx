// What a customer sees.
import { signOut } from '@/app/actions';
import { UserClientProvider } from '@/components/user-client';
import { Waiting } from '@/components/waiting';
import { requirePerson } from '@/lib/sessions';
import { shopOf } from '@/lib/shop';

export default async function Requests() {
  const { tenant, name } = await requirePerson();
  return (
    <UserClientProvider key={`${tenant}/${name}`} person={name}>
      <main className="column">
        <form action={signOut} className="row">
          <h1 className="brand">{shopOf(tenant).name}</h1>
          <button type="submit">Sign out</button>
        </form>
        <Waiting type="form" />
      </main>
    </UserClientProvider>
  );
}
