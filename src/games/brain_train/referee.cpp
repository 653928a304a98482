#include "games/brain_train/referee.hpp"

#include <algorithm>
#include <ranges>

#include "lexicon/sounds.hpp"

namespace railhead::brain_train {
namespace {

/// The word that a possessive is of.
std::optional<Word> owner_in(const std::u32string& key) {
  if (key.size() <= 2 || !key.ends_with(U"'s")) return std::nullopt;
  return Word{key.substr(0, key.size() - 2)};
}

Assessment foul(Reason reason, const Word& detail = {}) { return {Verdict::foul, reason, detail.utf8()}; }
Assessment doubt(Reason reason, const Word& detail = {}) { return {Verdict::doubt, reason, detail.utf8()}; }

}  // namespace

Assessment check_letters(const Alphabet& alphabet, const Word& secret, const Word& association) {
  if (!alphabet.can_write(association)) return foul(Reason::other_script);
  if (alphabet.same_however_typed(secret, association)) return foul(Reason::form_of_secret);
  if (association.size() > 1) return {};
  return alphabet.is_a_word(alphabet.initial(association)) ? doubt(Reason::one_letter) : foul(Reason::bare_letter);
}

Assessment Referee::assess(const Word& secret, const Word& association, Trait required) const {
  Assessment worst = check_letters(lexicon_.alphabet(), secret, association);
  for (Assessment finding :
       {check_form(secret, association), check_root(secret, association), check_translation(secret, association),
        check_standing(association), check_class(association, required)}) {
    if (finding.verdict > worst.verdict) worst = std::move(finding);
  }
  worst.classes = lexicon_.classes_of(association);
  return worst;
}

// A spelling that is also a word in its own right, as полка is beside полк, may be meant as that word.
Assessment Referee::check_form(const Word& secret, const Word& word) const {
  if (!mark(secret, word).right) return {};
  const auto own = lexicon_.term_of(word);
  // Only spellings of one word are each a form of the other.
  if (own && mark(word, secret).right) return foul(Reason::form_of_secret);
  // горе is a form of гора only by chance. A form that begins otherwise, as дети of ребёнок, is no accident.
  const bool begin_alike = lexicon_.alphabet().initial(secret) == lexicon_.alphabet().initial(word);
  if (begin_alike && own && lexicon_.labelled(*own, Label::everyday) && roots_.are_listed_apart(secret, word))
    return {};
  const bool regular = lexicon_.affixes().inflects_by_adding && lexicon_.key(word).starts_with(lexicon_.key(secret));
  const bool other_word = std::ranges::any_of(lexicon_.readings(word), [&](Reading reading) {
    return !lexicon_.is_spelt(reading.term, secret) &&
           (reading.term == own || lexicon_.labelled(reading.term, Label::everyday));
  });
  if (other_word && (!regular || (own && lexicon_.labelled(*own, Label::simple))))
    return doubt(Reason::maybe_same_root, secret);
  return foul(Reason::form_of_secret);
}

// Each part of a hyphenated word counts as a word, and a possessive as its owner.
Assessment Referee::check_root(const Word& secret, const Word& word) const {
  const std::u32string key = lexicon_.key(word);
  if (const auto owner = owner_in(key)) return check_root(secret, *owner);
  for (const auto part : std::views::split(key, U'-')) {
    const Word alone{std::u32string(part.begin(), part.end())};
    if (alone.size() < word.size() && lexicon_.alphabet().same(alone, secret)) return foul(Reason::same_root, secret);
  }
  const Kinship kinship = roots_.kinship(secret, word);
  if (kinship.degree == Kinship::Degree::none) return {};
  return kinship.degree == Kinship::Degree::certain ? foul(Reason::same_root, kinship.root)
                                                    : doubt(Reason::maybe_same_root, kinship.root);
}

Assessment Referee::check_translation(const Word& secret, const Word& word) const {
  const auto term = lexicon_.term_of(secret);
  const auto own = lexicon_.term_of(word);
  if (!term || (own && lexicon_.labelled(*own, Label::everyday))) return {};
  for (const Word& foreign : lexicon_.translations(*term)) {
    const bool same_script = lexicon_.alphabet().can_write(foreign);
    if (same_script ? foreign != word : !sound_alike(foreign, word)) continue;
    return is_known(word) ? doubt(Reason::maybe_translation, foreign) : foul(Reason::translation, foreign);
  }
  return {};
}

bool Referee::is_known(const Word& word) const {
  if (!lexicon_.readings(word).empty()) return true;
  const std::u32string key = lexicon_.key(word);
  if (const auto owner = owner_in(key)) return is_known(*owner);
  const std::size_t hyphen = key.find(U'-');
  return hyphen != std::u32string::npos && is_known(Word{key.substr(0, hyphen)}) &&
         is_known(Word{key.substr(hyphen + 1)});
}

// An unknown word may be a name, and names are allowed.
Assessment Referee::check_standing(const Word& word) const {
  if (!is_known(word))
    return is_pronounceable(word, lexicon_.alphabet()) ? doubt(Reason::unknown_word) : foul(Reason::invented);
  const std::vector<Reading> readings = lexicon_.readings(word);
  const auto slang = std::ranges::find_if(readings, [](Reading one) { return one.is(Is::slang); });
  if (slang != readings.end()) {
    const bool only_slang =
        std::ranges::all_of(readings, [&](Reading one) { return one.term == slang->term && !one.is(Is::proper); });
    return only_slang && !lexicon_.labelled(slang->term, Label::everyday) ? foul(Reason::slang)
                                                                          : doubt(Reason::maybe_slang);
  }
  if (!readings.empty() && std::ranges::all_of(readings, [](Reading one) { return one.is(Is::informal); }))
    return doubt(Reason::maybe_slang);
  return {};
}

Assessment Referee::check_class(const Word& word, Trait required) const {
  const WordClasses classes = lexicon_.classes_of(word);
  if (!needs_dictionary(required) || has_trait(word, classes, required, 0, lexicon_.alphabet())) return {};
  const bool other = std::ranges::any_of(lexicon_.readings(word), [](Reading one) { return one.is(Is::other); });
  if (!classes.noun && !classes.adjective && !classes.verb && !other) return doubt(Reason::unknown_class);
  if (required == Trait::living) return classes.noun ? doubt(Reason::not_living) : foul(Reason::not_living);
  return foul(required == Trait::noun   ? Reason::not_noun
              : required == Trait::verb ? Reason::not_verb
                                        : Reason::not_adjective);
}

Marking Referee::mark(const Word& secret, const Word& answer) const {
  if (const auto owner = owner_in(lexicon_.key(answer)); owner && mark(secret, *owner).right) return {true, true};
  const auto is_secret = [&](Reading reading) { return lexicon_.is_spelt(reading.term, secret); };
  return {is_known(answer), lexicon_.alphabet().same_however_typed(answer, secret) ||
                                std::ranges::any_of(lexicon_.readings(answer), is_secret)};
}

Word Referee::known_initials(const Station& station) const {
  std::u32string initials;
  if (station.effect != Effect::require) return Word{initials};
  const Alphabet& alphabet = lexicon_.alphabet();
  for (const char32_t letter : alphabet.letters) {
    const auto words = std::ranges::equal_range(lexicon_.concepts_in_order(), Letter{letter}, {},
                                                [&](Term term) { return alphabet.initial(lexicon_.spelling(term)); });
    const bool met = std::ranges::any_of(words, [&](Term term) {
      const Word word = lexicon_.spelling(term);
      return has_trait(word, needs_dictionary(station.trait) ? lexicon_.classes_of(word) : WordClasses{}, station.trait,
                       station.number, alphabet);
    });
    if (met) initials += letter;
  }
  return Word{initials};
}

}  // namespace railhead::brain_train
