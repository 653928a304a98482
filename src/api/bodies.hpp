// The JSON bodies of HTTP requests and answers. docs/protocol.md and docs/protocol-workshop.md say which route has
// which.
#pragma once

#include "paper/kit.hpp"
#include "paper/web_page.hpp"
#include "table/room.hpp"

namespace railhead::body {

struct Failure {
  Refusal error;
};
RAILHEAD_WIRE(Failure, error)

struct ServerInfo {
  int protocol = 0;
  std::string version;
  std::string url;
  std::vector<GameInfo> games;
};
RAILHEAD_WIRE(ServerInfo, protocol, version, url, games)

struct NewTable {
  std::string game;
  Omittable<std::vector<std::string>> content;  ///< The codes of creations to start with.
};
RAILHEAD_WIRE(NewTable, game, content)

struct MadeTable {
  std::string code;
  std::string invitation;
};
RAILHEAD_WIRE(MadeTable, code, invitation)

struct QueuePlace {
  std::optional<std::size_t> ahead;  ///< Empty unless the job is waiting.
};
RAILHEAD_WIRE(QueuePlace, ahead)

/// Of a creation.
struct Coded {
  std::string code;
};
RAILHEAD_WIRE(Coded, code)

struct HistoryRequest {
  std::string table;
  std::vector<std::string> tokens;
};
RAILHEAD_WIRE(HistoryRequest, table, tokens)

struct History {
  std::vector<MemberId> members;
  std::vector<PastGame> history;
};
RAILHEAD_WIRE(History, members, history)

struct ReplayIds {
  std::vector<std::string> replays;
};
RAILHEAD_WIRE(ReplayIds, replays)

struct OwnedTable {
  std::string code;
  std::string game;
  Millis updated_at{};
  std::vector<std::string> names;
  std::optional<std::string> invitation;
};
RAILHEAD_WIRE(OwnedTable, code, game, updated_at, names, invitation)

struct OwnedTables {
  std::vector<OwnedTable> tables;
};
RAILHEAD_WIRE(OwnedTables, tables)

struct MachineAddress {
  std::string address;
  std::string adapter;
  bool artificial = false;
};
RAILHEAD_WIRE(MachineAddress, address, adapter, artificial)

struct HostStatus {
  std::string url;
  bool configured = false;  ///< By --public-url.
  int visitors = 0;
  std::vector<MachineAddress> addresses;
};
RAILHEAD_WIRE(HostStatus, url, configured, visitors, addresses)

struct AddressPick {
  std::string address;
};
RAILHEAD_WIRE(AddressPick, address)

struct Locker {
  std::string version;
  std::optional<std::string> text;  ///< Empty if the asker has this version already.
};
RAILHEAD_WIRE(Locker, version, text)

struct Checked {
  std::string game;
  std::string kind;
  RawJson label;
  std::vector<Refusal> faults;
  RawJson details;
};
RAILHEAD_WIRE(Checked, game, kind, label, faults, details)

struct Simulated {
  RawJson figures;
  std::string picture;
};
RAILHEAD_WIRE(Simulated, figures, picture)

struct KitContents {
  std::vector<KitPart> parts;
  std::string left_out;  ///< The characters that the fonts lack.
};
RAILHEAD_WIRE(KitContents, parts, left_out)

struct KitPages {
  std::vector<std::string> pages;  ///< SVG documents.
  std::vector<KitFont> fonts;
};
RAILHEAD_WIRE(KitPages, pages, fonts)

struct SharedCreation {
  std::string code;
  std::string game;
  std::string kind;
  RawJson label;
  std::string file;
};
RAILHEAD_WIRE(SharedCreation, code, game, kind, label, file)

}  // namespace railhead::body
