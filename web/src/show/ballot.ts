import type { Ballot } from "../games/module";
import { displayName } from "../shell/names";
import type { Session } from "../table/session";

/** On a shared device its players vote in turn, and the last may then think again. */
export function ballotOf(session: Session, canVote: boolean): Ballot {
  const { table, mine } = session;
  const votes = table.members.flatMap(({ favourite }) => favourite ?? []);
  const voter = mine.find(({ favourite }) => favourite === null) ?? mine.at(-1);
  if (!voter || !canVote) return { votes };
  return {
    votes,
    voter: {
      name: mine.length > 1 ? displayName(voter) : null,
      choice: voter.favourite,
      cast: (choice) => session.send({ type: "favour", choice }, voter.id),
    },
  };
}
