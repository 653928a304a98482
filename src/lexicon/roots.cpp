#include "lexicon/roots.hpp"

#include <algorithm>

#include "core/few.hpp"

namespace railhead {
namespace {

constexpr std::size_t shortest_root = 3;
constexpr int deepest_derivation = 3;
constexpr std::size_t shortest_listed_compound = 7;
/// The letters of a compound that are in neither root: a link and an ending.
constexpr std::size_t longest_filler = 3;

/// Stands among a word's origins for a family whose root has no listed spelling. No word begins with its mark.
constexpr char32_t family_mark = U'#';
std::u32string origin_for(Family family) { return family_mark + Word{std::to_string(index(family))}.spelling(); }

}  // namespace

Roots::Roots(const Lexicon& lexicon) : lexicon_(lexicon), affixes_(lexicon.affixes()) {
  for (std::size_t number = 0; number < lexicon.family_count(); ++number) {
    const auto family = static_cast<Family>(number);
    for (const Word& root : lexicon.allomorphs(family)) families_.emplace(lexicon_.key(root), family);
  }
}

std::optional<Word> Roots::listed_kinship(const Word& a, const Word& b) const {
  for (const Term first : lemmas_of(a)) {
    for (const Term second : lemmas_of(b)) {
      for (const Family family : lexicon_.families(first)) {
        if (contains(lexicon_.families(second), family)) return shared_root(family, first, second);
      }
    }
  }
  return std::nullopt;
}

Kinship Roots::kinship(const Word& a, const Word& b) const {
  if (const auto root = listed_kinship(a, b)) return {Kinship::Degree::certain, *root};
  const Origins first = origins_of(a);
  const bool listed_apart = are_listed_apart(a, b);
  Text shared;
  for (const Text& origin : origins_of(b)) {
    // Two roots that are spelt alike, with one word listed under each.
    if (listed_apart && families_.count(origin) > 1) continue;
    if (first.contains(origin) && (shared.empty() || (shared[0] == family_mark && origin[0] != family_mark)))
      shared = origin;
  }
  if (shared.empty()) return {};
  return {Kinship::Degree::possible, shared[0] == family_mark ? a : Word{shared}};
}

bool Roots::are_listed_apart(const Word& a, const Word& b) const {
  return listed_term(a) && listed_term(b) && !listed_kinship(a, b);
}

std::optional<Term> Roots::listed_term(const Word& word) const {
  const auto own = lexicon_.term_of(word);
  if (!own) return std::nullopt;
  const auto names_its_root = [&](Family family) { return !lexicon_.allomorphs(family).empty(); };
  return std::ranges::any_of(lexicon_.families(*own), names_its_root) ? own : std::nullopt;
}

// A dictionary form is taken as itself, not as an odd form of something else.
std::vector<Term> Roots::lemmas_of(const Word& word) const {
  if (const auto own = lexicon_.term_of(word)) return {*own};
  std::vector<Term> lemmas;
  for (const Reading reading : lexicon_.readings(word)) lemmas.push_back(reading.term);
  return lemmas;
}

Roots::Origins Roots::origins_of(const Word& word) const {
  Origins origins;
  const Text key = lexicon_.key(word);
  if (const std::size_t hyphen = key.find(U'-'); hyphen != Text::npos) {
    origins = origins_of(Word{key.substr(0, hyphen)});
    origins.merge(origins_of(Word{key.substr(hyphen + 1)}));
  }
  if (const auto own = listed_term(word)) {
    trace(*own, origins, 0);
    return origins;
  }
  const std::vector<Reading> readings = lexicon_.readings(word);
  if (readings.empty()) {
    origins.insert(key);
    take_apart(key, origins, 0);
  }
  for (const Reading reading : readings) {
    if (!reading.is(Is::proper) || !lexicon_.term_of(word)) trace(reading.term, origins, 0);
  }
  return origins;
}

void Roots::trace(Term term, Origins& origins, int depth) const {
  const Text word = lexicon_.key(lexicon_.spelling(term));
  if (!origins.insert(word).second && depth > 0) return;
  bool root_listed = false;
  for (const Family family : lexicon_.families(term)) {
    origins.insert(origin_for(family));
    for (const Word& root : lexicon_.allomorphs(family)) {
      root_listed = true;
      if (root.size() >= shortest_root && word.find(lexicon_.key(root)) != Text::npos)
        origins.insert(lexicon_.key(root));
    }
  }
  if (lexicon_.labelled(term, Label::simple) || depth >= deepest_derivation) return;
  if (!root_listed) return take_apart(word, origins, depth);
  if (lexicon_.families(term).size() == 1) origins.merge(other_roots_of(word, lexicon_.families(term).front()));
}

// A compound may be listed under only one of its roots. Its two parts must then account for nearly all of it.
Roots::Origins Roots::other_roots_of(const Text& word, Family listed) const {
  Core compound = best_compound(word);
  if (compound.letters < shortest_listed_compound || compound.letters + longest_filler < word.size()) return {};
  for (const Word& root : lexicon_.allomorphs(listed)) {
    for (auto [alike, end] = families_.equal_range(lexicon_.key(root)); alike != end; ++alike)
      compound.roots.erase(origin_for(alike->second));
  }
  return compound.roots;
}

// The reading that accounts for the most letters wins: барабанщик comes from барабан, not from бар.
void Roots::take_apart(const Text& word, Origins& origins, int depth) const {
  const Core single = best_core(word, word);
  const Core compound = best_compound(word);
  const auto follow = [&](const Core& core) {
    origins.insert(core.roots.begin(), core.roots.end());
    for (const Term base : core.bases) trace(base, origins, depth + 1);
  };
  if (compound.letters > single.letters) follow(compound);
  // A compound counts the letters of what may be only a suffix, so a long stem keeps its claim.
  if (compound.letters <= single.letters || single.letters > shortest_root + 1) follow(single);
}

Roots::Core Roots::best_core(const Text& part, const Text& whole) const {
  std::set<std::size_t> starts{0};
  for (int round = 0; round < 2; ++round) {
    for (const std::size_t start : std::set(starts)) {
      for (const Text& prefix : affixes_.prefixes) {
        if (part.compare(start, prefix.size(), prefix) == 0) starts.insert(start + prefix.size());
      }
    }
  }
  Core best;
  for (std::size_t end = part.size(); end >= shortest_root; --end) {
    if (!is_tail(std::u32string_view(part).substr(end), affixes_.most_suffixes)) continue;
    for (const std::size_t start : starts) {
      if (start + std::max(shortest_root, best.letters) > end) continue;
      Core core = resolve(part.substr(start, end - start), whole);
      if (core.letters > best.letters) best = {core.letters};
      if (core.letters < best.letters) continue;
      best.roots.merge(core.roots);
      best.bases.insert(best.bases.end(), core.bases.begin(), core.bases.end());
    }
  }
  return best;
}

Roots::Core Roots::best_compound(const Text& word) const {
  Core best;
  for (std::size_t split = shortest_root; split + shortest_root <= word.size(); ++split) {
    for (const Text& link : affixes_.links) {
      if (word.compare(split, link.size(), link) != 0) continue;
      if (is_tail(std::u32string_view(word).substr(split), 1)) continue;
      Core left = resolve(word.substr(0, split), word);
      if (left.letters == 0) continue;
      Core right = best_core(word.substr(split + link.size()), word);
      if (right.letters == 0 || left.letters + right.letters <= best.letters) continue;
      left.letters += right.letters;
      left.roots.merge(right.roots);
      left.bases.insert(left.bases.end(), right.bases.begin(), right.bases.end());
      best = std::move(left);
    }
  }
  return best;
}

/// The listed roots and the common words, other than `whole`, that this can be the stem of.
Roots::Core Roots::resolve(const Text& stem, const Text& whole) const {
  Core core;
  if (families_.contains(stem)) core.roots.insert(stem);
  for (auto [listed, end] = families_.equal_range(stem); listed != end; ++listed) {
    core.roots.insert(origin_for(listed->second));
  }
  for (const Text& spelling : affixes_.unaltered(stem, lexicon_.alphabet())) {
    for (const Text& ending : affixes_.endings) {
      const Text base = spelling + ending;
      if (base == whole || base.size() > whole.size() + 1 || (stem == whole && !ending.empty())) continue;
      const auto term = lexicon_.term_of(Word{base});
      if (term && lexicon_.is_concept(*term)) core.bases.push_back(*term);
    }
  }
  if (!core.roots.empty() || !core.bases.empty()) core.letters = stem.size();
  return core;
}

bool Roots::is_tail(std::u32string_view tail, std::size_t suffixes) const {
  if (contains(affixes_.endings, tail)) return true;
  return suffixes > 0 && std::ranges::any_of(affixes_.suffixes, [&](const Text& suffix) {
           return tail.starts_with(suffix) && is_tail(tail.substr(suffix.size()), suffixes - 1);
         });
}

Word Roots::shared_root(Family family, Term a, Term b) const {
  const Word first = lexicon_.spelling(a);
  const Word second = lexicon_.spelling(b);
  const std::vector<Word> roots = lexicon_.allomorphs(family);
  for (const Word& root : roots) {
    if (lexicon_.key(first).find(lexicon_.key(root)) != Text::npos) return root;
  }
  if (!roots.empty()) return roots.front();
  return first.size() <= second.size() ? first : second;
}

}  // namespace railhead
