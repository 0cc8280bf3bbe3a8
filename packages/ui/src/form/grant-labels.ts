const en = {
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
export type GrantLabels = typeof en;

const fr: GrantLabels = {
  grant: 'Autoriser aussi désormais\u00a0: {text}',
  grantHint:
    'Les demandes de ce type en attente sont aussi approuvées. L’agent ne redemandera pas avant la fin de l’autorisation.',
  grantLasts: 'Elle dure au plus {span}.',
  grantEdited: 'Impossible après une modification.',
  grantChoice: 'Autoriser aussi désormais',
  grantNone: 'Rien, juste cette fois',
  grantEverywhere: 'Dans tous les workflows',
  grantAlsoOne: 'Cela approuve aussi 1 autre demande en attente.',
  grantAlsoMany: 'Cela approuve aussi {count} autres demandes en attente.',
};

export const grantLabels: Record<'en' | 'fr', GrantLabels> = { en, fr };
