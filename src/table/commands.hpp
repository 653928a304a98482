// What a client can ask of a table. docs/protocol.md describes each command.
#pragma once

#include <variant>

#include "table/draft.hpp"

namespace railhead::command {

// clang-format off
struct Act { Seat seat; Prompt prompt; json::value action; };
struct Join { std::string name; std::string token; std::optional<std::string> key; bool sit_out;
              std::optional<Character> character; };

struct Chat { MemberId by; std::string text; };
struct Rename { MemberId by; std::string name; std::optional<MemberId> member; };
struct PickCharacter { MemberId by; Character character; };
struct Favour { MemberId by; int choice; };
struct Leave { MemberId by; };
struct Sit { MemberId by; MemberId member; bool playing; };
struct StandIn { MemberId by; MemberId member; };
struct TakeBack { MemberId by; };
struct ClaimHost { MemberId by; std::string key; };
struct Resume { MemberId by; };
struct DeleteGame { MemberId by; std::string replay; std::optional<std::vector<PastGame>> older; };
struct DeleteTable { MemberId by; std::optional<std::vector<PastGame>> older; };
// The session loads `older`: the games that have left the table's history.
struct TakeOver { MemberId by; std::string token; };

/// Marks the commands that only the host may send.
struct ForHost {};
struct AddBot : ForHost { MemberId by; std::string level; };
struct Remove : ForHost { MemberId by; MemberId member; };
struct Readmit : ForHost { MemberId by; MemberId member; };
struct Arrange : ForHost { MemberId by; std::vector<MemberId> order; };
struct ChooseGame : ForHost { MemberId by; std::string game; };
struct SetOptions : ForHost { MemberId by; RawJson options; };
struct SetTurnClock : ForHost { MemberId by; int seconds; };
struct Lock : ForHost { MemberId by; bool locked; };
struct SetChat : ForHost { MemberId by; bool off; };
struct HandOver : ForHost { MemberId by; MemberId member; };
struct Reassign : ForHost { MemberId by; MemberId member; MemberId to; };
struct Start : ForHost { MemberId by; };
struct Pause : ForHost { MemberId by; };
struct EndGame : ForHost { MemberId by; };
struct UseContent : ForHost { MemberId by; std::string code; Content content; };  // The session loads `content`.
struct DropContent : ForHost { MemberId by; std::string kind; };
// clang-format on

RAILHEAD_WIRE(Act, seat, prompt, action)
RAILHEAD_WIRE(Join, name, token, key, sit_out, character)
RAILHEAD_WIRE(Chat, by, text)
RAILHEAD_WIRE(Rename, by, name, member)
RAILHEAD_WIRE(PickCharacter, by, character)
RAILHEAD_WIRE(Favour, by, choice)
RAILHEAD_WIRE(Leave, by)
RAILHEAD_WIRE(Sit, by, member, playing)
RAILHEAD_WIRE(StandIn, by, member)
RAILHEAD_WIRE(TakeBack, by)
RAILHEAD_WIRE(ClaimHost, by, key)
RAILHEAD_WIRE(Resume, by)
RAILHEAD_WIRE(TakeOver, by, token)
RAILHEAD_WIRE(Readmit, by, member)
RAILHEAD_WIRE(AddBot, by, level)
RAILHEAD_WIRE(Remove, by, member)
RAILHEAD_WIRE(Arrange, by, order)
RAILHEAD_WIRE(ChooseGame, by, game)
RAILHEAD_WIRE(SetOptions, by, options)
RAILHEAD_WIRE(SetTurnClock, by, seconds)
RAILHEAD_WIRE(Lock, by, locked)
RAILHEAD_WIRE(SetChat, by, off)
RAILHEAD_WIRE(HandOver, by, member)
RAILHEAD_WIRE(Reassign, by, member, to)
RAILHEAD_WIRE(Start, by)
RAILHEAD_WIRE(Pause, by)
RAILHEAD_WIRE(EndGame, by)
RAILHEAD_WIRE(DeleteGame, by, replay)
RAILHEAD_WIRE(DeleteTable, by)
RAILHEAD_WIRE(UseContent, by, code)
RAILHEAD_WIRE(DropContent, by, kind)

using Command =
    std::variant<Act, Join, Chat, Rename, Leave, Sit, StandIn, TakeBack, ClaimHost, Resume, AddBot, Remove, Arrange,
                 ChooseGame, SetOptions, SetTurnClock, Lock, HandOver, Reassign, Start, Pause, EndGame, DeleteGame,
                 UseContent, DropContent, TakeOver, Readmit, DeleteTable, SetChat, PickCharacter, Favour>;

/// The token that the sender's connection holds once the command is accepted; null for most commands.
const std::string* new_token_in(const Command& command);

/// Checks that a connection with these token digests may send the command, and makes its change.
MaybeRefusal carry_out(Draft& draft, const Command& command, std::span<const std::string> tokens);

/// What the journal knows a command by. Different senders may use the same `id`.
std::string action_key(const Room& room, const Command& command, std::string_view id);

// Changes that a table also makes by itself.
void make_host(Draft& draft, MemberId member);
void put_stand_in(Draft& draft, MemberId member);

// Shared by the two files of commands.
Member& add_member(Room& room, std::string name);
std::string next_bot_name(const Room& room);
/// In a game, the seat goes to a bot for good.
void dismiss(Draft& draft, MemberId id, Notice notice);

MaybeRefusal perform(Draft& draft, const AddBot& command);
MaybeRefusal perform(Draft& draft, const Remove& command);
MaybeRefusal perform(Draft& draft, const Readmit& command);
MaybeRefusal perform(Draft& draft, const Arrange& command);
MaybeRefusal perform(Draft& draft, const ChooseGame& command);
MaybeRefusal perform(Draft& draft, const SetOptions& command);
MaybeRefusal perform(Draft& draft, const SetTurnClock& command);
MaybeRefusal perform(Draft& draft, const Lock& command);
MaybeRefusal perform(Draft& draft, const SetChat& command);
MaybeRefusal perform(Draft& draft, const HandOver& command);
MaybeRefusal perform(Draft& draft, const Reassign& command);
MaybeRefusal perform(Draft& draft, const Start& command);
MaybeRefusal perform(Draft& draft, const Pause& command);
MaybeRefusal perform(Draft& draft, const EndGame& command);
MaybeRefusal perform(Draft& draft, const DeleteGame& command);
MaybeRefusal perform(Draft& draft, const DeleteTable& command);
MaybeRefusal perform(Draft& draft, const UseContent& command);
MaybeRefusal perform(Draft& draft, const DropContent& command);

}  // namespace railhead::command
