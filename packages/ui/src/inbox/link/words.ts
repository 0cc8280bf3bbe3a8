const en = {
  title: 'A question for you',
  loading: 'Loading the question…',
  offline: 'The server cannot be reached. Trying again…',
  waiting: 'This question is waiting for you',
  dead: 'This link does not work',
  deadWhy:
    'Its question may have ended over a day ago, or a part of the link may be missing. Nothing can be sent from here.',
  openInbox: 'Open the inbox',
  done: 'You can close this page.',
  responded: 'Your response is recorded',
  othersRemain: 'The question is still open to others.',
  notSent: 'Not sent yet',
  approvalStands: 'Your approval stands until your denial arrives.',
  approved: 'This action was approved',
  denied: 'This action was denied',
  answered: 'This question was answered',
  skipped: 'This question was skipped',
  cancelled: 'The agent cancelled this question',
  unknown: 'This question is no longer known',
  expired: 'This question expired',
  noAnswer: 'The agent got no answer.',
};

export type LinkWords = typeof en;

const fr: LinkWords = {
  title: 'Une question pour vous',
  loading: 'Chargement de la question…',
  offline: 'Le serveur est injoignable. Nouvel essai…',
  waiting: 'Cette question vous attend',
  dead: 'Ce lien ne fonctionne pas',
  deadWhy:
    'Sa question est peut-être close depuis plus d’un jour, ou le lien est incomplet. Rien ne peut être envoyé d’ici.',
  openInbox: 'Ouvrir la boîte de réception',
  done: 'Vous pouvez fermer cette page.',
  responded: 'Votre réponse est enregistrée',
  othersRemain: 'La question reste ouverte à d’autres personnes.',
  notSent: 'Pas encore envoyé',
  approvalStands: 'Votre approbation vaut tant que votre refus n’est pas arrivé.',
  approved: 'Cette action a été approuvée',
  denied: 'Cette action a été refusée',
  answered: 'Cette question a reçu une réponse',
  skipped: 'Cette question a été passée',
  cancelled: 'L’agent a annulé cette question',
  unknown: 'Cette question n’est plus connue',
  expired: 'Cette question a expiré',
  noAnswer: 'L’agent n’a pas reçu de réponse.',
};

export const linkWordsIn: Record<'en' | 'fr', LinkWords> = { en, fr };
