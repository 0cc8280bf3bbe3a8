// The element does not import this file: it gets the words for attachments, grants, teams and inline questions with the code that draws them.
import { checkOptions } from '@askuser/core';
import { contentLabels } from './content-labels.ts';
import { fr } from './french.ts';
import { grantLabels } from './grant-labels.ts';
import { inlineLabels } from './inline-labels.ts';
import { builtInLanguage, en, type Labels, replaced } from './labels.ts';
import { teamLabels } from './team-labels.ts';

/** The built-in labels for a language tag, with any of them replaced. Throws `invalid` for a label that does not exist. */
export function labelsFor(lang: string, replacements?: Partial<Labels>): Labels {
  const language = builtInLanguage(lang);
  const builtIn = {
    ...contentLabels[language],
    ...grantLabels[language],
    ...inlineLabels[language],
    ...teamLabels[language],
    ...{ en, fr }[language],
  };
  checkOptions<object>(replacements, builtIn);
  return replaced(builtIn, replacements);
}
