export const talkLabels = {
  askBack: 'Ask {agent} first',
  askBackHint: 'Send a message. It decides nothing.',
  conversation: 'Messages',
  conversationWith: 'Messages with {agent}',
  newMessage: 'New message from {agent}',
  noMessages: 'Ask why, or for what you are missing. The question stays open, and what you have entered is kept.',
  messageField: 'Message to {agent}',
  sendMessage: 'Ask',
  fromYou: 'You',
  notAnAnswer: 'A message is not your answer, and not a comment on it.',
  awaitingReply: 'Waiting for {agent} to reply…',
  messageUnsent: 'This message is not part of your answer. Send it or erase it first.',
  notListening: '{agent} takes no messages about this question.',
  conversationFull: 'There is no room for more messages.',
  assumes: 'If you do not answer by {time}, the agent goes on with {answer}.',
  skipIsNoAssumption: 'Skipping does not choose that.',
  wentOnWith: 'Nobody answered in time. The agent went on with {answer}.',
  earlierNotices: 'Earlier notices: {count}',
  readNotice: 'Read',
  readAndReply: 'Read and reply',
  fold: 'Fold away',
};

/** The words about messages, assumptions and notices. */
export type TalkLabels = typeof talkLabels;
