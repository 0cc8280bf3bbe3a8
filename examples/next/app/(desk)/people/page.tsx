import { setFinance } from '@/app/actions';
import { Erase } from '@/components/erase';
import { financeOf } from '@/lib/finance';
import { requireStaff } from '@/lib/sessions';
import { shopOf } from '@/lib/shop';

export default async function People() {
  const { tenant } = await requireStaff();
  const { staff, customers } = shopOf(tenant);
  const finance = await financeOf(tenant);
  return (
    <div className="scroller">
      <div className="column">
        <h1>People</h1>
        <h2>Staff</h2>
        {staff.map((name) => {
          const isMember = finance.includes(name);
          return (
            <form key={name} action={setFinance} className="row" aria-label={name}>
              <input type="hidden" name="name" value={name} />
              {!isMember && <input type="hidden" name="joins" />}
              <div>
                <strong>{name}</strong>
                <small>{isMember ? 'Support and finance' : 'Support'}</small>
              </div>
              <button type="submit">{isMember ? 'Take out of finance' : 'Add to finance'}</button>
            </form>
          );
        })}
        <h2>Customers</h2>
        {customers.map(({ id, name }) => (
          <Erase key={id} id={id} name={name} />
        ))}
      </div>
    </div>
  );
}
