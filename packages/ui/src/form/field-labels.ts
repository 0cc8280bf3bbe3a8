/** A boolean field's options hold these, whichever language the page has loaded. */
export const yesAndNo = {
  en: { yes: 'Yes', no: 'No' },
  de: { yes: 'Ja', no: 'Nein' },
  es: { yes: 'Sí', no: 'No' },
  fr: { yes: 'Oui', no: 'Non' },
};

export const fieldLabels = {
  ...yesAndNo.en,
  clear: 'Clear',
  readAs: 'Read as {value}',
  timeZone: 'Time zone: {zone}',
  secretHint: 'Only the agent gets this. It is not saved in this browser.',
  secretNotKept: 'What you typed here was not kept. Type it again.',
  valueMissing: 'Fill this in.',
  tooShort: 'This is too short. It needs at least {limit} characters.',
  notNumber: 'Type a number.',
  notInteger: 'Type a whole number.',
  tooSmall: 'This must be at least {limit}.',
  tooLarge: 'This must be at most {limit}.',
  tooFew: 'Choose at least {limit}.',
  tooMany: 'Choose at most {limit}.',
  tooFewItems: 'Add at least {limit}.',
  tooEarly: 'This must be {limit} or later.',
  tooLate: 'This must be {limit} or earlier.',
  addItem: 'Add',
  addAnother: 'Add another',
  removeItem: 'Remove',
  searchOptions: 'Search {count} options',
  noOptionMatches: 'No option matches.',
  notDate: 'Enter a whole date, with a four-digit year.',
  notDatetime: 'Enter a whole date, with a four-digit year, and a time that exists on that day.',
  notEmail: 'Type an email address, such as name@example.com.',
  notUri: 'Type a whole address, such as https://example.com.',
  notJson: 'Type valid JSON, with no key twice. Put a number of over 15 digits in quotes.',
  typeChanged: 'This must be the same kind of value as the original.',
  original: 'Original',
  exactly: 'Exactly',
  undo: 'Undo',
};

/** The words of a form's fields, and of an approval's editable values. */
export type FieldLabels = typeof fieldLabels;
