import { texts } from "../i18n/texts";
import { api, refusalOf } from "../protocol/api";
import type { ListedGame } from "../shell/games";
import { explain } from "../shell/explain";
import { go, paths } from "../shell/route";
import { expectArrival, type Arrival } from "../table/arrivals";
import { Button } from "../ui/button";
import { complain } from "../ui/messages";
import { Box } from "./box";

export function GameBox({ id, game }: ListedGame) {
  const t = texts("shell").home;
  const { tagline } = game.text();

  async function createTable(arrival: Arrival) {
    try {
      const { code, invitation } = await api.createTable(id);
      expectArrival(code, arrival);
      go(paths.table(code, invitation));
    } catch (error) {
      complain(explain(refusalOf(error)));
    }
  }

  return (
    <Box game={game}>
      <p class="grow">
        {tagline}{" "}
        <a class="rules-link" href={paths.manual(id)}>
          {t.rules}
        </a>
      </p>
      <div class="buttons">
        <Button kind="primary" onClick={() => createTable({})}>
          {t.newTable}
        </Button>
        <Button icon="bot" onClick={() => createTable({ practice: true })}>
          {t.withBots}
        </Button>
      </div>
      {game.BoxOptions && <game.BoxOptions />}
    </Box>
  );
}
