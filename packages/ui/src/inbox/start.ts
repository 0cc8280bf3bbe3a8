// One address serves two pages: a link's question if it ends in `#link=…`, and otherwise the inbox.
import { contentStyles } from '../content/index.ts';
import { fileStyles } from '../element/files/styles.ts';
import { lateMessageStyles } from '../element/late-message.ts';
import { messageStyles } from '../element/message-list.ts';
import { theme } from '../element/theme.ts';
import { showLink } from './link/main.ts';
import { linkStyles } from './link/styles.ts';
import { linkTokenIn } from './link/token.ts';
import { showInbox } from './page/main.ts';
import { commonStyles } from './page/styles/common.ts';
import { frameStyles } from './page/styles/frame.ts';
import { listStyles } from './page/styles/lists.ts';
import { recordStyles } from './page/styles/records.ts';
import { taskStyles } from './page/styles/tasks.ts';
import { pageOptions } from './page/words/index.ts';

const token = linkTokenIn(location.hash);
// A browser loads nothing anew when only the fragment changes.
addEventListener('hashchange', () => linkTokenIn(location.hash) === token || location.reload());

// Adopted sheets need no allowance in the Content-Security-Policy.
const own = token === undefined ? [listStyles, recordStyles, taskStyles, frameStyles] : [recordStyles, linkStyles];
const styles = [theme, commonStyles, contentStyles, messageStyles, lateMessageStyles, fileStyles, ...own];
const hostStyles = new CSSStyleSheet();
hostStyles.replaceSync(pageOptions.css ?? '');
document.adoptedStyleSheets = [...styles.flatMap(({ styleSheet }) => styleSheet ?? []), hostStyles];
document.body.className = 'root';
if (token === undefined) showInbox();
else showLink(token);
