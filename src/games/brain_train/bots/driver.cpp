#include "games/brain_train/bots/driver.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/few.hpp"

namespace railhead::brain_train {
namespace {

/// An easy driver says whatever comes to mind, without thinking of what else the team might make of it.
struct DriverSkill {
  std::size_t words_weighed;
  float team_chance_weight;  ///< How much the team's chance counts beside the association's own strength.
  float randomness;          ///< The most that luck adds to a word's score.
};
constexpr std::array<DriverSkill, 3> driver_skills{{{10, 0, 3.0F}, {10, 0.4F, 2.4F}, {14, 0.6F, 2.0F}}};

/// A clue is on the deck's topic when it is this much closer to it. In a mixed deck hardly any is.
constexpr float on_topic = 0.1F;
/// How sharply further closeness raises its strength.
constexpr float topic_sharpness = 14;
/// Listed clues are for a word's everyday sense, so the rest of its row gains on them where it is on the topic.
constexpr float topical_row_gain = 5;

/// People are less sure than the guesser bot, which shares the driver's own table.
constexpr float human_clue_weight = 0.7F;
// In the units of the score, which is a logarithm.
constexpr float worth_of_a_bonus = 0.8F;
constexpr float worth_of_a_gear = 2.5F;

class Driver {
 public:
  /// An Idea word stands outside the station's rule and opens no cell.
  Driver(const Referee& referee, const Task& task, bool idea)
      : referee_(referee),
        lexicon_(referee.lexicon()),
        alphabet_(lexicon_.alphabet()),
        task_(task),
        idea_(idea),
        secret_(lexicon_.term_of(task.secret)),
        topic_(lexicon_, task.topic, task.secret),
        guesses_(nouns_fitting(lexicon_, task.board.cells, task.board.wrong, task.board.lengths)) {
    for (const Word& association : task.board.associations)
      weigh(guesses_, Evocation(lexicon_, association), human_clue_weight);
  }

  std::optional<Clue> choose(Level level, Chance& chance) const {
    DriverSkill skill = driver_skills[index(level)];
    if (level == Level::strong && !task_.varies) skill.randomness = 0;
    std::optional<Clue> best;
    float best_score = -INFINITY;
    for (const auto& [word, strength] : playable_words(skill.words_weighed)) {
      const Evocation evocation(lexicon_, word);
      const float luck = skill.randomness * static_cast<float>(chance.below(1000)) / 1000;
      for (const std::optional<Cell> cell : cells_for(word)) {
        const float solved = chance_of_secret(cell, &evocation);
        const float score =
            std::log(strength) + skill.team_chance_weight * std::log(solved + 0.01F) + luck + station_score(word, cell);
        if (!best || score > best_score) {
          best = {cell, word, solved};
          best_score = score;
        }
      }
    }
    return best;
  }

  /// 0 for a secret that the guesser does not know.
  float chance_of_secret(std::optional<Cell> cell, const Evocation* association) const {
    std::vector<Guess> left = guesses_;
    if (cell) keep_those_with(lexicon_, left, index(*cell), secret_letter(*cell));
    if (association != nullptr) weigh(left, *association, human_clue_weight);
    float total = 0;
    float own = 0;
    for (const Guess guess : left) {
      total += guess.chance;
      if (guess.noun == secret_) own = guess.chance;
    }
    return own > 0 ? own / total : 0;
  }

 private:
  using Words = std::vector<std::pair<Word, float>>;

  Letter secret_letter(Cell cell) const { return alphabet_.letter_at(task_.secret, index(cell)); }

  /// The secret's near associations, the strongest first. Those of its row that are on the topic count as listed.
  std::vector<Suggestion> near_associations() const {
    std::vector<Suggestion> near = associations_of(lexicon_, task_.secret, false);
    const bool has_list = std::ranges::any_of(near, &Suggestion::is_listed);
    for (Suggestion& one : near) {
      const float closeness = one.is_in_row ? topic_.closeness(one.word) : 0;
      if (closeness <= on_topic) continue;
      one.strength *= std::exp(topic_sharpness * (closeness - on_topic));
      if (!has_list || one.is_listed || task_.for_children) continue;
      one.strength *= topical_row_gain;
      one.is_listed = true;
    }
    std::ranges::stable_sort(near, std::greater{}, &Suggestion::strength);
    return near;
  }

  /// Looks further afield only when it must: listed clues, the row, near associations, far ones, then any word at all.
  Words playable_words(std::size_t wanted) const {
    Words words;
    const auto offer = [&](const Word& word, float strength, Verdict worst) {
      if (words.size() < wanted && is_playable(word, worst)) words.emplace_back(word, strength);
    };
    const auto offer_those = [&](const std::vector<Suggestion>& suggestions, auto wanted_now) {
      for (const Suggestion& one : suggestions) {
        if (std::invoke(wanted_now, one)) offer(one.word, one.strength, Verdict::ok);
      }
      return !words.empty();
    };
    const auto any = [](const Suggestion&) { return true; };
    const std::vector<Suggestion> near = near_associations();
    if (offer_those(near, &Suggestion::is_listed) || offer_those(near, &Suggestion::is_in_row) ||
        offer_those(near, any) || offer_those(associations_of(lexicon_, task_.secret, true), any))
      return words;
    for (const Verdict worst : {Verdict::ok, Verdict::doubt}) {
      for (const Term term : lexicon_.concepts_in_order())
        offer(lexicon_.spelling(term), lexicon_.about(term).popularity, worst);
      if (!words.empty()) return words;
    }
    return {};
  }

  bool is_playable(const Word& word, Verdict worst) const {
    const Trait required = idea_ ? Trait::none : task_.openings.required;
    if (cells_for(word).empty() || !word.is_one_word() || word.size() < 2) return false;
    if (!has_trait(word, lexicon_.classes_of(word), required, task_.station.number, alphabet_) ||
        is_rude(lexicon_, word))
      return false;
    if (task_.for_children && is_grown_up(lexicon_, word)) return false;
    const auto repeats = [&](const Word& earlier) {
      return alphabet_.same(earlier, word) || referee_.roots().kinship(earlier, word).degree != Kinship::Degree::none;
    };
    return referee_.assess(task_.secret, word, required).verdict <= worst &&
           std::ranges::none_of(task_.board.associations, repeats);
  }

  std::vector<std::optional<Cell>> cells_for(const Word& word) const {
    const Openings& openings = task_.openings;
    const bool stuck = !openings.initials.empty();
    if (idea_) return {std::nullopt};
    if (stuck && !contains(openings.initials, alphabet_.initial(word))) return {};
    if (!openings.any_available()) return {std::nullopt};
    std::vector<std::optional<Cell>> cells;
    for (std::size_t at = 0; at < openings.cells.size(); ++at) {
      const Opening& cell = openings.cells[at];
      if (cell.status == CellStatus::available && (stuck || cell.letter == alphabet_.initial(word)))
        cells.emplace_back(static_cast<Cell>(at));
    }
    return cells;
  }

  float station_score(const Word& word, std::optional<Cell> cell) const {
    const Station& station = task_.station;
    const auto fits = [&](const Word& one) {
      return has_trait(one, lexicon_.classes_of(one), station.trait, station.number, alphabet_);
    };
    if (!idea_ && station.condition == Condition::all_associations) {
      return fits(word) && std::ranges::all_of(task_.board.associations, fits) ? worth_of_a_bonus : 0;
    }
    if (!cell) return 0;
    const Letter letter = secret_letter(*cell);
    const bool first = index(*cell) == 0;
    const bool tolled = (station.condition == Condition::each_open_vowel && alphabet_.is_vowel(letter, first)) ||
                        (station.condition == Condition::each_open_consonant && alphabet_.is_consonant(letter, first));
    return tolled ? -worth_of_a_gear : 0;
  }

  const Referee& referee_;
  const Lexicon& lexicon_;
  const Alphabet& alphabet_;
  const Task& task_;
  bool idea_;
  std::optional<Term> secret_;
  DeckTopic topic_;
  std::vector<Guess> guesses_;  ///< What the team may be thinking before this clue.
};

}  // namespace

std::optional<Clue> choose_association(const Referee& referee, const Task& task, Level level, Chance& chance) {
  return Driver(referee, task, false).choose(level, chance);
}

std::optional<Clue> choose_idea(const Referee& referee, const Task& task, Level level, Chance& chance) {
  return Driver(referee, task, true).choose(level, chance);
}

Cell choose_letter(const Referee& referee, const Task& task) {
  const Driver driver(referee, task, true);
  Cell best{};
  float best_chance = -1;
  for (std::size_t at = 0; at < task.secret.size(); ++at) {
    const float chance = task.board.cells[at] ? -1 : driver.chance_of_secret(static_cast<Cell>(at), nullptr);
    if (chance > best_chance) {
      best = static_cast<Cell>(at);
      best_chance = chance;
    }
  }
  return best;
}

Puzzle with_clue(const Referee& referee, const Task& task, const Clue& clue) {
  Puzzle board = task.board;
  if (clue.cell) {
    const Letter letter = referee.lexicon().alphabet().letter_at(task.secret, index(*clue.cell));
    board.cells[index(*clue.cell)] = OpenCell{letter, OpenedBy::association};
  }
  board.associations.push_back(clue.word);
  return board;
}

}  // namespace railhead::brain_train
