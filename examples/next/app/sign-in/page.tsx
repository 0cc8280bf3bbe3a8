import { signIn } from '@/app/actions';
import { shops } from '@/lib/shop';

export default function SignIn() {
  return (
    <main className="sign-in">
      <h1 className="brand">Support desk</h1>
      <p>Ask for a refund as one of a shop's staff. Then approve it as another.</p>
      {Object.entries(shops).map(([tenant, { name, staff, customers }]) => (
        <form key={tenant} action={signIn} aria-label={name}>
          <h2>{name}</h2>
          <input type="hidden" name="tenant" value={tenant} />
          {staff.map((person) => (
            <button key={person} type="submit" name="name" value={person}>
              Sign in as {person}
            </button>
          ))}
          {customers.map(({ id, name }) => (
            <button key={id} type="submit" name="name" value={id} className="plain">
              {name}, a customer
            </button>
          ))}
        </form>
      ))}
      <p className="note">
        This is a demo. There are no passwords, so anyone who can open this page can be any of them. The people and
        orders are made up, and no money moves.
      </p>
    </main>
  );
}
