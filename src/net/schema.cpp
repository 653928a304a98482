#include "net/schema.hpp"

#include "api/bodies.hpp"
#include "content/toml.hpp"
#include "table/limits.hpp"
#include "table/messages.hpp"
#include "wire/schema.hpp"
#include "workshop/simulator.hpp"

namespace railhead {
namespace {

/// Those that a client can keep to by itself.
struct Limits {
  int protocol = protocol_version;
  int name_letters = limits::name_letters;
  int chat_letters = limits::chat_letters;
  int members = limits::members;
  std::size_t chat_lines_kept = limits::chat_lines_kept;
  std::size_t log_steps = limits::log_steps;
  std::size_t replays_asked_about = limits::replays_asked_about;
  std::size_t upload_bytes = limits::upload_bytes;
  std::size_t locker_bytes = limits::locker_bytes;
  std::size_t text_letters = longest_text;
};
RAILHEAD_WIRE(Limits, protocol, name_letters, chat_letters, members, chat_lines_kept, log_steps, replays_asked_about,
              upload_bytes, locker_bytes, text_letters)

template <class... Types>
void add_each(wire::Schema& schema, wire::Schema::Direction direction) {
  (schema.add<Types>("", direction), ...);
}

}  // namespace

std::string protocol_schema(const Games& games) {
  using namespace body;
  using enum wire::Schema::Direction;
  wire::Schema schema;
  json::array messages = message::describe(schema);
  add_each<Failure, ServerInfo, MadeTable, QueuePlace, Coded, History, ReplayIds, OwnedTables, Checked, Simulated,
           SharedCreation, KitContents, KitPages>(schema, written);
  add_each<body::NewTable, HistoryRequest>(schema, read);
  add_each<HostStatus, Locker>(schema, written);
  add_each<AddressPick>(schema, read);
  // These go before the games, or the first to use one would put its name on it.
  add_each<Replay, Flaw, RunFigures, Share, Translations, WordClasses>(schema, written);
  schema.add_constant("Limits", Limits{});
  for (const auto& game : games) game->describe(schema);
  return schema.document("Railhead protocol", std::move(messages));
}

}  // namespace railhead
