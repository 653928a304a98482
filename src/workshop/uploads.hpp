#pragma once

#include "game/making.hpp"
#include "table/fair_queue.hpp"
#include "table/services.hpp"

namespace railhead {

/// Reads the files that people send or have shared, on a worker. Each `sender` gets their turn; see FairQueue.
class Uploads final : public Creations {
 public:
  Uploads(const Games& games, Journal& journal, Workers& workers)
      : games_(games), journal_(journal), workers_(workers) {}

  /// A malformed file is a refusal; one with faults is not.
  void inspect(ContentFile file, const std::string& sender, const Answer<Inspection>& answer);
  /// The same, for a file that must be fit to play.
  void accept(ContentFile file, const std::string& sender, const Answer<Inspection>& answer);
  /// The same, for the shared file with that code.
  void fetch(std::string_view code, const std::string& sender, const Answer<Inspection>& answer);

  /// What to make of a replay's JSON while it is still on the worker. With none, the JSON is the answer.
  using Encode = std::string (*)(std::string_view json);

  /// The replay of a saved game that was sent, as JSON.
  void replay(std::string saved, const std::string& sender, const Answer<std::string>& answer, Encode encode = nullptr);
  /// A stored game as its file, or as its replay.
  void stored_game(const std::string& id, bool as_replay, const std::string& sender, const Answer<std::string>& answer,
                   Encode encode = nullptr);

  /// What the game answers to a request of someone who plays it alone; see Solitaire.
  void play_alone(std::string game, std::string request, const std::string& sender, const Answer<std::string>& answer);

  void load(std::string_view code, const std::string& address, const Answer<Content>& answer) override;

 private:
  // These two run during a turn, which `answer` holds.
  void inspect_now(ContentFile file, const Answer<Inspection>& answer);
  void replay_now(std::string saved, const Answer<std::string>& answer, Encode encode);
  /// Waits for the sender's turn, and hands `job` an answer that holds it.
  template <class T>
  void in_turn(const std::string& sender, const Answer<T>& answer, std::function<void(const Answer<T>&)> job);

  FairQueue turns_;
  const Games& games_;
  Journal& journal_;
  Workers& workers_;
};

/// A creation's code as it is stored: in capitals, without spaces or hyphens.
std::string tidy_code(std::string_view typed);
/// Eight letters and digits, none of which looks like another.
std::string random_creation_code(Chance& chance);

}  // namespace railhead
