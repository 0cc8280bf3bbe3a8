// The element does not import this file: it gets most of these words with the code that draws them.
import { contentLabels } from './content-labels.ts';
import { fieldLabels } from './field-labels.ts';
import { fileLabels } from './file-labels.ts';
import { grantLabels } from './grant-labels.ts';
import { inlineLabels } from './inline-labels.ts';
import { en, type Labels } from './labels.ts';
import { talkLabels } from './talk-labels.ts';
import { teamLabels } from './team-labels.ts';

export const english: Labels = {
  ...en,
  ...contentLabels,
  ...fieldLabels,
  ...fileLabels,
  ...grantLabels,
  ...inlineLabels,
  ...talkLabels,
  ...teamLabels,
};
