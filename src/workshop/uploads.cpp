#include "workshop/uploads.hpp"

#include "game/saved_game.hpp"
#include "game/solitaire.hpp"

namespace railhead {
namespace {

/// Passes on only a file that is fit to play.
Answer<Inspection> if_playable(const Answer<Inspection>& answer) {
  return [answer](std::variant<Inspection, Refusal> result) {
    const auto* found = std::get_if<Inspection>(&result);
    if (found != nullptr && !found->faults.empty()) return answer(found->faults.front().why);
    if (found != nullptr && found->content.body == RawJson{}) return answer(refuse("no_such_kind"));
    answer(std::move(result));
  };
}

std::variant<std::string, Refusal> ask_solitaire(const Playable* game, const std::string& request) {
  if (game == nullptr) return refuse("no_such_game");
  try {
    return offer<Solitaire>(*game).play_alone(wire::parse(request));
  } catch (const BadInput& error) {
    return bad_message(error.what());
  }
}

}  // namespace

template <class T>
void Uploads::in_turn(const std::string& sender, const Answer<T>& answer, std::function<void(const Answer<T>&)> job) {
  const bool queued = turns_.add(sender, [answer, start = std::move(job)](const FairQueue::Turn& turn) {
    start([answer, turn](std::variant<T, Refusal> result) { answer(std::move(result)); });
  });
  if (!queued) answer(refuse("server_busy"));
}

void Uploads::inspect_now(ContentFile file, const Answer<Inspection>& answer) {
  file.name = "file";
  file.upload = true;
  workers_.compute(
      [&games = games_, upload = std::move(file)]() -> std::variant<Inspection, Refusal> {
        try {
          if (auto found = railhead::inspect(games, upload)) return std::move(*found);
          return refuse("no_such_kind");
        } catch (const BadInput& error) {
          return because_of(refuse("bad_content"), error);
        }
      },
      [answer](auto result) { answer(std::move(result).value_or(refuse("server_busy"))); });
}

void Uploads::replay_now(std::string saved, const Answer<std::string>& answer, Encode encode) {
  workers_.compute(
      [&games = games_, text = std::move(saved), encode]() -> std::variant<std::string, Refusal> {
        try {
          std::string frames = replay_frames(games, text);
          if (encode != nullptr) frames = encode(frames);
          return frames;
        } catch (const BadInput& error) {
          return because_of(refuse("bad_saved_game"), error);
        }
      },
      [answer](auto result) { answer(std::move(result).value_or(refuse("server_busy"))); });
}

void Uploads::inspect(ContentFile file, const std::string& sender, const Answer<Inspection>& answer) {
  in_turn<Inspection>(sender, answer, [this, upload = std::move(file)](const auto& held) mutable {
    inspect_now(std::move(upload), held);
  });
}

void Uploads::accept(ContentFile file, const std::string& sender, const Answer<Inspection>& answer) {
  inspect(std::move(file), sender, if_playable(answer));
}

void Uploads::fetch(std::string_view code, const std::string& sender, const Answer<Inspection>& answer) {
  in_turn<Inspection>(sender, if_playable(answer), [this, key = tidy_code(code)](const Answer<Inspection>& held) {
    const auto with_code = [held, key](std::variant<Inspection, Refusal> result) {
      if (auto* found = std::get_if<Inspection>(&result)) found->content.code = key;
      held(std::move(result));
    };
    journal_.ask([key](Store& store) { return store.creation(key); },
                 [this, with_code](std::optional<std::optional<Creation>> read) {
                   if (!read) return with_code(refuse("storage_failed"));
                   if (!*read) return with_code(refuse("no_such_creation"));
                   inspect_now({.kind = (*read)->kind, .bytes = std::move((*read)->text)}, with_code);
                 });
  });
}

void Uploads::replay(std::string saved, const std::string& sender, const Answer<std::string>& answer, Encode encode) {
  in_turn<std::string>(sender, answer, [this, text = std::move(saved), encode](const auto& held) mutable {
    replay_now(std::move(text), held, encode);
  });
}

void Uploads::stored_game(const std::string& id, bool as_replay, const std::string& sender,
                          const Answer<std::string>& answer, Encode encode) {
  in_turn<std::string>(sender, answer, [this, id, as_replay, encode](const Answer<std::string>& held) {
    journal_.ask([id](Store& store) { return store.saved_game(id); },
                 [this, as_replay, held, encode](std::optional<std::optional<std::string>> saved) {
                   if (!saved) return held(refuse("storage_failed"));
                   if (!*saved) return held(refuse("no_such_replay"));
                   if (!as_replay) return held(std::move(**saved));
                   replay_now(std::move(**saved), held, encode);
                 });
  });
}

void Uploads::play_alone(std::string game, std::string request, const std::string& sender,
                         const Answer<std::string>& answer) {
  const auto job = [&games = games_, id = std::move(game), text = std::move(request)] {
    return ask_solitaire(find_game(games, id), text);
  };
  in_turn<std::string>(sender, answer, [this, job](const Answer<std::string>& held) {
    workers_.compute(job, [held](auto result) { held(std::move(result).value_or(refuse("server_busy"))); });
  });
}

// A table has a line of its own, so that a game's start does not wait behind its own address's uploads.
void Uploads::load(std::string_view code, const std::string& address, const Answer<Content>& answer) {
  fetch(code, address + " tables", [answer](std::variant<Inspection, Refusal> result) {
    if (const auto* refusal = std::get_if<Refusal>(&result)) return answer(*refusal);
    answer(std::move(std::get<Inspection>(result).content));
  });
}

std::string tidy_code(std::string_view typed) {
  std::string code;
  for (const char c : typed) {
    if (c != ' ' && c != '-') code += c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  }
  return code;
}

std::string random_creation_code(Chance& chance) {
  constexpr std::string_view symbols = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
  std::string code;
  while (code.size() < 8) code += chance.pick(symbols);
  return code;
}

}  // namespace railhead
