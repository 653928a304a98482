#include "games/brain_train/library.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "games/brain_train/rules/modes/mode.hpp"
#include "text/utf8.hpp"

namespace railhead::brain_train {

namespace {

/// A rule about a cell that the shortest words lack moves to their last one, or it would tell a card's length.
PathCard fitted(PathCard path, CardLengths lengths) {
  for (Station& station : path.stations) {
    if (station.names_a_cell()) station.number = std::min(station.number, lengths.shortest);
  }
  return path;
}

std::vector<Seat> seats_of_players(const std::vector<int>& players, const std::vector<int>& rota) {
  std::vector<Seat> seats;
  for (const int player : players) {
    const auto seated = std::ranges::find(rota, player);
    if (seated != rota.end()) seats.push_back(static_cast<Seat>(seated - rota.begin()));
  }
  return seats;
}

}  // namespace

const Topic* LanguageSet::topic(const std::optional<std::string>& id) const {
  const auto found = std::ranges::find_if(topics, [&](const Topic& one) { return one.id == id; });
  return found == topics.end() ? nullptr : &*found;
}

Library::Library(BuiltIns built_ins) : built_ins_(std::move(built_ins)) {}

const LanguageSet& Library::language(const Language& language) const {
  for (const LanguageSet& set : built_ins_.languages) {
    if (set.alphabet->language == language) return set;
  }
  wire::fail_unknown("language", language.code);
}

const Referee* Library::referee(const Language& language) const {
  const auto& lexicon = this->language(language).lexicon;
  if (!lexicon) return nullptr;
  const std::lock_guard lock(mutex_);
  return &referees_.try_emplace(language, *lexicon).first->second;
}

std::vector<LanguageInfo> Library::languages() const {
  std::vector<LanguageInfo> all;
  all.reserve(built_ins_.languages.size());
  for (const LanguageSet& set : built_ins_.languages) all.push_back(info_of(set));
  return all;
}

bool Library::has_topic(const std::string& id) const {
  return std::ranges::any_of(built_ins_.languages, [&](const LanguageSet& set) { return set.topic(id) != nullptr; });
}

const PathCard& Library::path(std::string_view name, Side side) const {
  return built_ins_.paths.at(fmt::format("{}-{}", name, wire::name_of(side)));
}

PathCard Library::path_for(const Choices& choices) const {
  if (const Content* own = choices.find(path_card_kind))
    return fitted(wire::read<PathCard>(own->body.parsed()), lengths_for(choices));
  const auto options = wire::read<Options>(choices.options);
  return fitted(path(rules_of(options.mode).path_card(choices.seats), options.side), lengths_for(choices));
}

std::vector<Word> Library::words_for(const Choices& choices) const {
  if (const Content* own = choices.find(deck_kind)) return wire::read<std::vector<Word>>(own->body.parsed());
  const auto options = wire::read<Options>(choices.options);
  const LanguageSet& set = language(options.language);
  if (const Topic* topic = set.topic(options.topic)) return topic->words;
  if (set.deck.empty())
    throw BadInput(fmt::format("there is no built-in deck in {}; give your own", set.alphabet->name));
  return options.children && !set.childrens_deck.empty() ? set.childrens_deck : set.deck;
}

CardLengths Library::lengths_for(const Choices& choices) const {
  if (const Content* own = choices.find(deck_kind))
    return wire::read<DeckLabel>(own->label.parsed()).house_rule.value_or(CardLengths{});
  const auto options = wire::read<Options>(choices.options);
  const Topic* topic = language(options.language).topic(options.topic);
  return topic != nullptr ? lengths_of(topic->words) : CardLengths{};
}

void Library::complete(Definition& definition) const {
  definition.alphabet = language(definition.options.language).alphabet;
  definition.lengths = lengths_of(definition.deck);
  if (definition.options.bots_know_deck)
    definition.known_words = std::make_shared<const std::vector<Word>>(definition.deck);
}

Definition Library::define(const Choices& choices, const Memory& memory) const {
  Definition definition{choices.seats, wire::read<Options>(choices.options), path_for(choices), words_for(choices)};
  definition.supplies = mode_of(definition).supplies(definition.options);
  if (choices.find(deck_kind) == nullptr) definition.options.bots_know_deck = false;
  if (choices.seats > most_without_a_rota) definition.rota = choices.players;
  definition.past_drivers = seats_of_players(memory.drivers, definition.rota);
  complete(definition);
  const Alphabet& alphabet = *definition.alphabet;

  std::set<std::u32string> played;
  for (const Word& word : memory.seen) played.insert(alphabet.key(word));
  for (std::size_t card = 0; card < definition.deck.size(); ++card) {
    if (played.contains(alphabet.key(definition.deck[card]))) definition.discards.push_back(static_cast<Card>(card));
  }
  const Referee* judge = referee(definition.options.language);
  for (const Station& station : definition.path.stations) {
    definition.known_initials.push_back(judge != nullptr ? judge->known_initials(station) : Word{alphabet.letters});
  }
  return definition;
}

LanguageInfo info_of(const LanguageSet& language) {
  const Alphabet& alphabet = *language.alphabet;
  LanguageInfo info{.code = alphabet.language,
                    .name = alphabet.name,
                    .letters = to_utf8(alphabet.letters),
                    .lexicon = static_cast<bool>(language.lexicon),
                    .deck = !language.deck.empty()};
  for (const auto& [shown, counted] : alphabet.folds) {
    info.letters += to_utf8(Letter{shown});
    info.folds[to_utf8(Letter{shown})] = Letter{counted};
  }
  for (const Topic& topic : language.topics)
    info.topics.push_back({topic.id, topic.name, static_cast<int>(topic.words.size())});
  return info;
}

}  // namespace railhead::brain_train
