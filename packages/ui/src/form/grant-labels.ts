const en = {
  grant: 'Also allow from now on: {text}',
  grantHint: 'The agent will not ask again for these until the grant ends. Any that are waiting are approved too.',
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
    'L’agent ne redemandera pas tant que cette autorisation dure. Les demandes en attente qu’elle couvre sont aussi approuvées.',
  grantEdited: 'Impossible après une modification.',
  grantChoice: 'Autoriser aussi désormais',
  grantNone: 'Rien, juste cette fois',
  grantEverywhere: 'Dans tous les workflows',
  grantAlsoOne: 'Cela approuve aussi 1 autre demande en attente.',
  grantAlsoMany: 'Cela approuve aussi {count} autres demandes en attente.',
};

export const grantLabels: Record<'en' | 'fr', GrantLabels> = { en, fr };
