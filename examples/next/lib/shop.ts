// Two made-up shops. Each is one of askuser's tenants.

export interface Order {
  id: string;
  item: string;
  total: number;
}

/** askuser knows a customer by their id, so that the audit does not keep their name once they are erased. */
export interface Customer {
  id: string;
  name: string;
  orders: Order[];
}

export interface Shop {
  name: string;
  staff: string[];
  /** Who is in finance at first. */
  finance: string[];
  customers: Customer[];
}

export const shops: Record<string, Shop> = {
  linen: {
    name: 'Linen House',
    staff: ['Sam', 'Fay', 'Fred', 'Flo'],
    finance: ['Sam', 'Fay', 'Fred'],
    customers: [
      {
        id: 'c1',
        name: 'Zoe',
        orders: [
          { id: '1042', item: 'Linen duvet cover', total: 120 },
          { id: '1063', item: 'Wool throw', total: 75 },
          { id: '1071', item: 'Oak bed frame', total: 1450 },
        ],
      },
      { id: 'c2', name: 'Yan', orders: [{ id: '1057', item: 'Stoneware dinner set', total: 185 }] },
    ],
  },
  volt: {
    name: 'Volt Bikes',
    staff: ['Vic', 'Val'],
    finance: ['Val'],
    customers: [{ id: 'c1', name: 'Max', orders: [{ id: '2210', item: 'Battery', total: 420 }] }],
  },
};

export const shopOf = (tenant: string): Shop => shops[tenant] as Shop;

export const customerOf = (tenant: string, id: unknown): Customer | undefined =>
  shopOf(tenant).customers.find((customer) => customer.id === id);

export const approvalsFor = (amount: number): number => (amount > 1000 ? 2 : 1);

export const euros = (amount: number): string =>
  amount.toLocaleString('en', { style: 'currency', currency: 'EUR', trailingZeroDisplay: 'stripIfInteger' });
