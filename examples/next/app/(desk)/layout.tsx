import { signOut } from '@/app/actions';
import { ApprovalCount } from '@/components/approvals';
import { Follow } from '@/components/follow';
import { NavLink } from '@/components/nav-link';
import { UserClientProvider } from '@/components/user-client';
import { chatsOf, deskVersion } from '@/lib/chats';
import { requirePerson } from '@/lib/sessions';

export default async function Desk({ children }: LayoutProps<'/'>) {
  const person = await requirePerson();
  // Before the chats, so that a change between the two is noticed.
  const version = await deskVersion(person);
  const { chats, hasOlder } = await chatsOf(person);
  return (
    <UserClientProvider key={person} person={person}>
      <Follow url="/api/desk" version={version} everyMs={2000} />
      <div className="desk">
        <header>
          <span className="brand">Support desk</span>
          <nav aria-label="Pages">
            <NavLink href="/">New chat</NavLink>
            <NavLink href="/approvals">
              Approvals <ApprovalCount />
            </NavLink>
            {hasOlder && <NavLink href="/chats">All chats</NavLink>}
          </nav>
          <nav aria-label="Your chats" className="chats">
            {chats.map(({ id, title }) => (
              <NavLink key={id} href={`/chats/${id}`}>
                {title}
              </NavLink>
            ))}
          </nav>
          <form action={signOut}>
            <span>
              {person} <small>demo account</small>
            </span>
            <button type="submit">Sign out</button>
          </form>
        </header>
        <main>{children}</main>
      </div>
    </UserClientProvider>
  );
}
