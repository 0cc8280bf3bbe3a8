import { labelsFor } from '../../../form/all-labels.ts';
import { builtInLanguage, type Labels } from '../../../form/labels.ts';
import { preference } from '../preferences.ts';
import { en, type Words } from './en.ts';
import { fr } from './fr.ts';

/** In the language that the person chose, or else the browser's. */
export function currentWording(): { language: 'en' | 'fr'; locale: string; words: Words; labels: Labels } {
  const language = builtInLanguage(preference('language') ?? navigator.language);
  // The browser's region decides how dates are written, if it speaks the page's language.
  const locale = navigator.language.startsWith(language) ? navigator.language : language;
  return { language, locale, words: { en, fr }[language], labels: labelsFor(language) };
}
