import type { AudienceMember } from '../broker/changes/audiences.ts';
import type { Summary } from '../broker/scope/summary.ts';

/** Stands between the broker and a feed's backlog. */
export interface Filter extends AudienceMember {
  stop(): void;
}

/** Called once the command has finished, with whether its reply tells of the ending. */
export type Release = (isTold: boolean) => void;

/**
 * Tells a client of its own answer once: by the reply, and not by its feed too. It serves one connection, on which a
 * reply cannot be lost unless the feed is, and the next feed starts with a snapshot. Several clients may share the
 * connection, so each names its feed.
 */
export class OwnEndings {
  readonly #feeds = new Map<string, (questionId: string) => Release | undefined>();

  /** `onTold` is for each ending that the feed is spared. */
  filter(feedId: string, backlog: AudienceMember, onTold: (questionId: string) => void): Filter {
    /** By the questions that have a command under way: the ending, once there is one. */
    const withheld = new Map<string, Summary | undefined>();

    function withhold(questionId: string): Release | undefined {
      if (withheld.has(questionId)) return undefined;
      withheld.set(questionId, undefined);
      return (isTold) => {
        const ending = withheld.get(questionId);
        withheld.delete(questionId);
        if (ending && isTold) onTold(questionId);
        else if (ending) backlog.onChange(ending);
      };
    }

    this.#feeds.set(feedId, withhold);
    return {
      onChange(summary) {
        if (!summary.isOpen && withheld.has(summary.id)) withheld.set(summary.id, summary);
        else backlog.onChange(summary);
      },
      onGap: () => backlog.onGap(),
      stop: () => {
        withheld.clear();
        if (this.#feeds.get(feedId) === withhold) this.#feeds.delete(feedId);
      },
    };
  }

  /** Keeps the question's ending from that feed for now. Undefined if there is no such feed, or it is done already. */
  withhold(feedId: string, questionId: string): Release | undefined {
    return this.#feeds.get(feedId)?.(questionId);
  }
}
