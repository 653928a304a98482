// The lexicon file: its arrays from bytes written out here, and its forms from the real files.
#include "lexicon/lexicon.hpp"

#include <cstring>

#include "content/languages.hpp"
#include "support/expect.hpp"

namespace railhead::test {
namespace {

using lexicon_format::Numbers;
using lexicon_format::Runs;
using lexicon_format::Sections;
using lexicon_format::Trie;

TEST(LexiconArrays, NumbersAreReadFromTheirPlanes) {
  const std::vector<std::uint8_t> bytes{3, 7, 0, 255, 0, 1, 255, 0, 0, 2};
  const Numbers numbers(bytes);
  EXPECT_EQ(numbers.size(), 3U);
  EXPECT_THAT((std::vector{numbers[0], numbers[1], numbers[2]}), ElementsAre(7U, 256U, 0x2ffffU));
  EXPECT_EQ(numbers.sum(1, 3), 256U + 0x2ffffU);
  EXPECT_EQ(numbers.lower_bound(0, 3, 8), 1U);
}

TEST(LexiconArrays, NumbersOfAnImpossibleWidthAreRefused) {
  for (const auto& bytes : std::vector<std::vector<std::uint8_t>>{{}, {0}, {5}, {2, 1, 1, 1}})
    EXPECT_EQ(error_of([&] { return Numbers(bytes).size(); }), "it is damaged");
}

TEST(LexiconArrays, APlaceIsOwnedAcrossBlocksOfEmptyRuns) {
  std::vector<std::uint8_t> lengths(1 + 70);
  lengths[0] = 1;
  lengths[1 + 3] = 2;
  lengths[1 + 65] = 1;
  lengths[1 + 69] = 4;
  const Runs division{Numbers{lengths}};
  EXPECT_EQ(division[69].start, 3U);
  EXPECT_EQ(division[69].end(), 7U);
  EXPECT_THAT((std::vector{division.owner_of(1), division.owner_of(2), division.owner_of(3)}),
              ElementsAre(3U, 65U, 69U));
}

TEST(LexiconArrays, ATrieFindsAndSpellsItsTexts) {
  // an, at, to
  const std::vector<std::uint8_t> letters{1, 0, 'a', 't', 'n', 't', 'o'};
  const std::vector<std::uint8_t> children{1, 2, 2, 1, 0, 0, 0};
  const Trie trie(Numbers{letters}, Runs{Numbers{children}});
  EXPECT_TRUE(trie.find(U"at") == Trie::Node{4});
  EXPECT_TRUE(trie.text(5) == U"to");
  for (const auto* text : {U"ao", U"tn", U"ant", U"z"}) EXPECT_FALSE(trie.find(text).has_value());
}

TEST(LexiconFile, OneOfAnotherFormatOrCutShortIsRefused) {
  std::string file(lexicon_format::header_bytes + 8, '\0');
  const auto read = [&] { return Sections(file).array<std::uint32_t>("a").size(); };
  const auto write_entry = [&](std::uint32_t bytes) {
    const lexicon_format::SectionEntry entry{{'a'}, lexicon_format::header_bytes, bytes};
    std::memcpy(file.data() + lexicon_format::magic.size(), &entry, sizeof entry);
  };
  EXPECT_EQ(error_of(read), "it is of another format");
  file.replace(0, lexicon_format::magic.size(), lexicon_format::magic);
  write_entry(8);
  EXPECT_EQ(read(), 2U);
  write_entry(12);
  EXPECT_EQ(error_of(read), "it is incomplete");
  write_entry(0xffffffff);
  EXPECT_EQ(error_of(read), "it is incomplete");
}

/// The dictionary forms of a word.
std::vector<std::string> lemmas_in(const char* language, std::string_view word) {
  const Lexicon& lexicon = *languages()[Language{language}].lexicon;
  std::vector<std::string> lemmas;
  for (const Reading reading : lexicon.readings(Word{word})) lemmas.push_back(lexicon.spelling(reading.term).utf8());
  return lemmas;
}

TEST(LexiconForms, AFormLeadsToItsDictionaryFormsWhateverItsStem) {
  EXPECT_THAT(lemmas_in("en", "went"), Contains("go"));
  EXPECT_THAT(lemmas_in("en", "axes"), testing::IsSupersetOf({"axe", "axis"}));
  EXPECT_THAT(lemmas_in("ru", "людьми"), Contains("человек"));
  EXPECT_THAT(lemmas_in("ru", "покрасивее"), Contains("красивый"));
  EXPECT_THAT(lemmas_in("ru", "елками"), Contains("ёлка"));
}

TEST(LexiconForms, ARareWordIsSpeltFromItsStem) {
  EXPECT_THAT(lemmas_in("ru", "четырехмиллиардными"), ElementsAre("четырёхмиллиардный"));
}

TEST(LexiconForms, AStemWithTheEndingOfAnotherParadigmIsNoWord) {
  for (const char* word : {"", "ёлк", "ёлкому", "ёлкамии", "ёлка🎄"}) EXPECT_THAT(lemmas_in("ru", word), IsEmpty());
}

TEST(LexiconRows, TheirWordsAreReadBackAsKnownWords) {
  for (const char* language : {"en", "ru"}) {
    const Lexicon& lexicon = *languages()[Language{language}].lexicon;
    for (std::uint32_t noun = 0; noun < 300; ++noun) {
      const std::vector<Word> row = lexicon.row(Term{noun});
      EXPECT_FALSE(row.empty());
      for (const Word& word : row) EXPECT_FALSE(lexicon.readings(word).empty()) << word.utf8();
    }
  }
}

}  // namespace
}  // namespace railhead::test
