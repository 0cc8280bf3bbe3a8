export const grantLabels = {
  grant: 'Also allow from now on: {text}',
  grantHint: 'Any of these that are waiting are approved too. The agent will not ask again until the grant ends.',
  grantLasts: 'It lasts up to {span}.',
  grantEdited: 'This cannot go with an edit.',
  grantChoice: 'Also allow from now on',
  grantNone: 'Nothing, just this once',
  grantEverywhere: 'In every workflow',
  grantAlsoOne: 'This also approves 1 other that is waiting.',
  grantAlsoMany: 'This also approves {count} others that are waiting.',
};

/** The words about the grants that an approval offers. */
export type GrantLabels = typeof grantLabels;
