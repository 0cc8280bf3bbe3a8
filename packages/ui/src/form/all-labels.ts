import { checkOptions } from '@askuser/core';
import { english } from './english.ts';
import { builtInLanguage, type Labels, replaced } from './labels.ts';
import { de } from './languages/de.ts';
import { es } from './languages/es.ts';
import { fr } from './languages/fr.ts';

/**
 * The built-in labels for a language tag, with any of them replaced. Throws `invalid` for a label that does not exist.
 * It puts all four languages in your bundle.
 */
export function labelsFor(lang: string, replacements?: Partial<Labels>): Labels {
  const builtIn = { en: english, de, es, fr }[builtInLanguage(lang)];
  checkOptions<object>(replacements, builtIn);
  return replaced(builtIn, replacements);
}
