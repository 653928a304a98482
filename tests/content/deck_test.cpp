#include "games/brain_train/making/deck.hpp"

#include <fmt/format.h>
#include <unicode/unistr.h>
#include <zip.h>

#include "content/sheet.hpp"
#include "support/expect.hpp"
#include "text/tidy.hpp"
#include "text/utf8.hpp"

namespace railhead::test {

using brain_train::Deck;
using Words = std::vector<std::string>;

const Words russian{"дорога", "ёжик", "чайка", "сахар", "корова", "мост",
                    "ракета", "окно", "топор", "зебра", "лимон",  "поезд"};
const Words english{"apple", "horse", "river", "castle", "pencil", "garden",
                    "cloud", "tiger", "bread", "window", "train",  "lemon"};

Deck deck_in(std::string bytes, std::optional<Language> language = {}, std::optional<int> column = {}) {
  return brain_train::read_deck(
      {.name = "list", .bytes = std::move(bytes), .language = std::move(language), .column = column}, languages());
}

Words words_of(const Deck& deck) {
  Words words;
  for (const Word& word : deck.words) words.push_back(word.utf8());
  return words;
}

/// Each word in a pattern, where {0} is the word, {1} its number and {2} the word in capitals.
std::string each(const Words& words, std::string_view pattern) {
  std::string text;
  int number = 0;
  for (const std::string& word : words)
    text += fmt::format(fmt::runtime(pattern), word, ++number, to_utf8(upper_case(Word{word})));
  return text;
}

std::string encoded(const std::string& text, const char* encoding) {
  const auto unicode = icu::UnicodeString::fromUTF8(text);
  std::string bytes(4 * text.size(), '\0');
  bytes.resize(static_cast<std::size_t>(
      unicode.extract(0, unicode.length(), bytes.data(), static_cast<std::uint32_t>(bytes.size()), encoding)));
  return bytes;
}

std::string workbook_of(const std::string& rows, const std::string& strings = "") {
  const TemporaryFolder folder;
  const std::vector<std::pair<const char*, std::string>> parts{
      {"xl/workbook.xml", R"(<workbook><sheets><sheet r:id="empty"/><sheet r:id="list"/></sheets></workbook>)"},
      {"xl/_rels/workbook.xml.rels", R"(<R><L Id="list" Target="/xl/b.xml"/><L Id="empty" Target="a.xml"/></R>)"},
      {"xl/a.xml", R"(<worksheet><sheetData><row><c t="str"><v>Cover</v></c></row></sheetData></worksheet>)"},
      {"xl/b.xml", "<x:worksheet><x:sheetData>" + rows + "</x:sheetData></x:worksheet>"},
      {"xl/sharedStrings.xml", "<sst>" + strings + "</sst>"}};
  zip_t* archive = zip_open((folder.path() / "list.xlsx").c_str(), ZIP_CREATE, nullptr);
  for (const auto& [name, xml] : parts) {
    const zip_int64_t added = zip_file_add(archive, name, zip_source_buffer(archive, xml.data(), xml.size(), 0), 0);
    zip_set_file_compression(archive, static_cast<zip_uint64_t>(added), ZIP_CM_DEFLATE, 1);
  }
  zip_close(archive);
  return read_file(folder.path() / "list.xlsx");
}

TEST(Deck, EveryWayOfSettingOutAListGivesTheCleanDeck) {
  for (const Words& words : {russian, english}) {
    for (const char* pattern : {"{0}\n",
                                "{2}\r\n",
                                "{0}\r",
                                "{0}, ",
                                "{0};",
                                "{0}\t",
                                "{0} ",
                                "{1}. {0}\n",
                                "{1}) {2};\n",
                                "{1} {0}\n",
                                "- {0}\n",
                                "• {0}\n",
                                "\"{0}\"\n",
                                "«{0}», ",
                                "\"{0}\",",
                                "  {0}\u00a0\n\n",
                                "{0},\n",
                                "{0};;\n;;\n",
                                "{1},{0}\n",
                                "{1};\"{0}\";easy\n",
                                "{0}\t{1}\tnotes, on it\n",
                                "\"two\nlines\",{0}\n",
                                "{0} (noun)\n",
                                "➢ {0}\n",
                                "- [x] {0}\n",
                                "a. {0}\n",
                                "{0}\v",
                                "{0}\u2028",
                                "{0}: what it is\n",
                                "{0} - what it means\n"}) {
      EXPECT_EQ(words_of(deck_in(each(words, pattern))), words) << pattern;
    }
  }
}

TEST(Deck, TitlesAndHeadersAreLeftOutButAFirstWordIsNot) {
  for (const auto& [top, pattern] :
       std::vector<std::pair<std::string, const char*>>{{"Слово\n", "{0}\n"},
                                                        {"Слова на урок\n\nслово\n", "{0}\n"},
                                                        {"Звери:\n", "{0}\n"},
                                                        {"Фрукты\n", "{0}\n"},
                                                        {"Разное\n", "{1}. {0}\n"},
                                                        {"Урок 5;;\n№;Предмет;Тема\n", "{1};{0};дом\n"},
                                                        {"sep=;\nСлово;Пара\n", "{0};{0}ы\n"},
                                                        {"Урок\n\n", "{0}\n"},

                                                        {"ФРУКТЫ\n", "{2}\n"},
                                                        {"предмет,класс\n", "{0},3\n"},
                                                        {"Детали,Цены\nслово,уровень\n", "{0},легко\n"},
                                                        {"Слова: ", "{0}, "},
                                                        {"Словарные слова\n", "{0} "}}) {
    const Deck deck = deck_in(top + each(russian, pattern));
    EXPECT_EQ(words_of(deck), russian) << top;
    EXPECT_EQ(deck.dropped.at(0).why.code, "heading");
  }
  for (const auto& [top, pattern] :
       {std::pair{"ВОЛНА\n", "{2}\n"}, {"волна\n\n", "{0}\n"}, {"волна;\n", "{0};легко\n"}, {"тема, ", "{0}, "}}) {
    EXPECT_EQ(deck_in(top + each(russian, pattern)).words.size(), 13U) << top;
  }
  EXPECT_EQ(deck_in("# format = 1\nслово\n" + each(russian, "{0}\n")).words.size(), 13U);
}

TEST(Deck, SubheadingsArticlesMixedDashesAndTotalsAreNoCards) {
  EXPECT_EQ(
      words_of(deck_in(
          "Week 1: apple, horse, river, castle, pencil\nWeek 2: garden, cloud, tiger, bread, window, train, lemon")),
      english);
  EXPECT_THAT(words_of(deck_in("an apple\nHouse:\na window\nthe garden")), ElementsAre("apple", "window", "garden"));
  EXPECT_THAT(words_of(deck_in("река – river\nмост - bridge\nокно — window", Language{"ru"})),
              ElementsAre("река", "мост", "окно"));
  EXPECT_EQ(words_of(deck_in(each(english, "{0},1\n") + "Total,12")), english);
}

TEST(Deck, SeveralWordsToALineAreAllRead) {
  EXPECT_EQ(words_of(deck_in("apple, horse, river, castle, pencil\ngarden, cloud, tiger, bread, window\ntrain, lemon")),
            english);
  EXPECT_EQ(words_of(deck_in("apple,horse,river,castle\npencil,garden,cloud,tiger\nbread,window,train,lemon")),
            english);
}

TEST(Deck, EveryEncodingGivesTheCleanDeckInEitherCase) {
  for (const char* encoding : {"UTF-16", "UTF-16LE", "UTF-16BE", "windows-1251", "KOI8-R", "cp866"}) {
    for (const char* pattern : {"{0}\r\n", "{2}\n"})
      EXPECT_EQ(words_of(deck_in(encoded(each(russian, pattern), encoding))), russian) << encoding;
  }
  EXPECT_EQ(words_of(deck_in("\uFEFF" + each(russian, "{0}\n"))), russian);
  EXPECT_EQ(words_of(deck_in(encoded(each(english, "• “{0}”\n"), "windows-1252"))), english);
  EXPECT_THAT(words_of(deck_in(encoded("МОСТ", "KOI8-R"))), ElementsAre("мост"));
}

TEST(Deck, StressMarksDecomposedLettersAndLookAlikesArePutRight) {
  EXPECT_THAT(words_of(deck_in("доро\u0301га\nе\u0308жик\nчаи\u0306ка\ncaxap\nKOPOBA", Language{"ru"})),
              ElementsAre("дорога", "ёжик", "чайка", "сахар", "корова"));
}

TEST(Deck, AWordOfTheOtherLanguageIsNotTakenForLookAlikes) {
  EXPECT_THAT(words_of(deck_in("meat\nсахар\ncake\nмост", Language{"ru"})), ElementsAre("сахар", "мост"));
  EXPECT_THAT(words_of(deck_in("meat\nсахар\ncake\nмост", Language{"en"})), ElementsAre("meat", "cake"));
}

TEST(Deck, EachDroppedWordIsNamedWithItsLineAndReason) {
  const Deck deck = deck_in("ёлка\nкот\n\nЕЛКА\ntable\nкто-то\nпаровозик\n", Language{"ru"});
  std::vector<std::string> remarks;
  remarks.reserve(deck.dropped.size());
  for (const auto& [line, text, why, sheet] : deck.dropped)
    remarks.push_back(fmt::format("{} {} {}", line, text, why.code));
  EXPECT_THAT(remarks, ElementsAre("2 кот wrong_length", "4 ЕЛКА repeat", "5 table wrong_script", "6 кто-то not_a_word",
                                   "7 паровозик wrong_length"));
  EXPECT_THAT(brain_train::in_english(deck.fault.value()), HasSubstr("at least 10"));
}

TEST(Deck, DoubtfulWordsAreKeptWithAWarning) {
  const Deck deck = deck_in(each(english, "{0}\n") + "zorblax\nquickly\ntigers\n");
  std::vector<std::string_view> warnings;
  warnings.reserve(deck.warnings.size());
  for (const auto& remark : deck.warnings) warnings.push_back(remark.why.code);
  EXPECT_THAT(warnings, ElementsAre("not_in_dictionary", "not_a_noun", "hard_for_bots"));
  EXPECT_EQ(deck.words.size(), 15U);
}

TEST(Deck, SoIsAFirstWordThatOnlyItsCapitalMarksAsATitle) {
  const Deck deck = deck_in("Nature\n" + each(english, "{0}\n"));
  EXPECT_EQ(deck.words.size(), 13U);
  EXPECT_EQ(deck.warnings.at(0).why.code, "maybe_title");
}

TEST(Deck, OnlyATrulyAmbiguousColumnIsAskedAbout) {
  std::string bilingual;
  std::string twins;
  for (std::size_t at = 0; at < english.size(); ++at) {
    bilingual += fmt::format("{};{}\n", english[at], russian[at]);
    twins += fmt::format("{},{}\n", english[english.size() - 1 - at], english[at]);
  }
  EXPECT_EQ(words_of(deck_in("word;перевод\n" + bilingual, Language{"ru"})), russian);
  EXPECT_EQ(code(deck_in(twins).fault), "which_column");
  EXPECT_EQ(words_of(deck_in(twins, {}, 2)), english);
}

TEST(Deck, AWorkbookGivesTheCleanDeck) {
  const std::string shared = each(russian, R"(<row><c r="B1"><v>{1}</v></c><c r="D1" t="s"><v>{1}</v></c></row>)");
  EXPECT_EQ(words_of(deck_in(
                workbook_of(shared, "<si><t/></si>" + each(russian, "<si><r><t>{0}</t></r><r><t> </t></r></si>")))),
            russian);
  EXPECT_EQ(words_of(deck_in(workbook_of(each(english, R"(<row><c t="inlineStr"><is><t>{2}</t></is></c></row>)")))),
            english);
}

TEST(Deck, EachSampleListGivesItsWordsOrAsksWhichColumn) {
  const std::string expected = read_text(source("tests/samples/lists/expected.tsv"));
  const std::vector<std::string_view> lines = split(expected, '\n');
  for (const std::string_view line : std::span(lines).subspan(1)) {
    const std::vector<std::string_view> fields = split(line, '\t');
    if (fields.size() < 3) continue;
    const std::string bytes = read_file(source("tests/samples/lists") / fields[0]);
    const Language language{std::string(fields[1])};
    Deck deck = deck_in(bytes, language);
    if (fields[0] == "two-topics.csv") {
      EXPECT_EQ(code(deck.fault), "which_column");
      deck = deck_in(bytes, language, 0);
    }
    EXPECT_THAT(words_of(deck), testing::UnorderedElementsAreArray(split(fields[2], ' '))) << fields[0];
  }
}

TEST(Deck, NotesBesideTheWordsAndProgramsFormatsAreNoCards) {
  for (const auto& [top, pattern, bottom] : std::vector<std::array<const char*, 3>>{
           {"", "{0} {1}00\n", ""},
           {"", "{1} {0} 0.{1}\n", ""},
           {"", "{0} n., v. B1\n", ""},
           {"", "{0} [wɜːd] перевод, ещё\n", ""},
           {"", "{0} перевод слова\n", ""},
           {"", "{0} - очень длинное объяснение этого слова номер {1}\n", ""},
           {"", "{0} = вещь\n", ""},
           {"", "{0}—вещь\n", ""},
           {"", "{0}-вещь\n", ""},
           {"", "{1}. {0}-какая-то вещь\n", ""},
           {"", "{0} noun\n", ""},
           {"", "{0} verb B1\n", ""},
           {"", "{0}: a common thing, very nice\n", ""},
           {"", "#id{1}\t{0}\n", ""},
           {"[", R"({{"word": "{0}", "taboo": ["a", "b", "c", "d", "e", "f", "g"]}},)", "{}]"},
           {R"({"tags": ["school"], "words": [)", R"("{0}",)", R"(""]})"},
           {"#html:true\n", "<div>{0}&nbsp;</div>[sound:a.mp3]\t<i>вещь</i>\n", ""},
           {"| Thing | Lesson |\n|---|:-:|\n", "| **{0}** | first |\n", ""},
           {"[", R"("{0}",)", R"(""])"},
           {"{", R"("{0}": "thing",)", R"("": ""})"},
           {R"({"title": "Lesson", "cards": [)", R"({{"front": "{0}", "back": "thing"}},)", "{}]}"},
           {"", "{{\"word\": \"{0}\", \"tags\": [\"easy\"]}}\n", ""},
           {"title: Lesson\nwords:\n", "  - {0}\n", ""},
           {"words: [", "{0}, ", "]"},
           {"---\n", "- word: {0}\n  level: easy\n", ""}}) {
    EXPECT_EQ(words_of(deck_in(top + each(english, pattern) + bottom)), english) << top << pattern;
  }
}

TEST(Deck, ADefinitionThatOnlySomeLinesHaveIsNoCard) {
  const Deck deck = deck_in(each(english, "{0}\n") + "kitten - animal\npuppy - friend\n");
  EXPECT_THAT(words_of(deck), testing::AllOf(testing::Contains("kitten"), testing::Not(testing::Contains("animal"))));
  EXPECT_EQ(deck.dropped.at(0).text, "animal");
  EXPECT_EQ(deck.dropped.at(0).why.code, "other_column");
}

TEST(Deck, NorIsOneWithCommasInIt) {
  for (const char* line : {"kitten: small, furry, young\n", "kitten - small, furry, young\n"}) {
    Words expected = english;
    expected.emplace_back("kitten");
    EXPECT_EQ(words_of(deck_in(each(english, "{0}\n") + line + "cat, dog\nox, yak\n")), expected) << line;
  }
}

TEST(Deck, RowsWithSpacesAreReadWithNumbersOrAShortLastRow) {
  EXPECT_EQ(words_of(deck_in("apple horse river castle pencil garden\ncloud tiger bread window train\nlemon")),
            english);
  EXPECT_EQ(words_of(deck_in("1. apple 2. horse 3. river 4. castle\n5. pencil 6. garden 7. cloud 8. tiger\n"
                             "9. bread 10. window 11. train 12. lemon")),
            english);
}

TEST(Deck, AndAfterANumberedLabel) {
  EXPECT_EQ(words_of(deck_in("Week 1: apple horse river castle\r\nWeek 2: pencil garden cloud tiger \r\n"
                             "Week 3: bread window train lemon")),
            english);
  EXPECT_EQ(words_of(deck_in("Lesson 1: house plants\n" + each(english, "{0}\n"))), english);
}

TEST(Deck, AndAfterATopicsLabel) {
  EXPECT_EQ(words_of(deck_in("Outdoors: apple horse river castle\nThings to draw: pencil garden cloud tiger\n"
                             "Other: bread window train lemon")),
            english);
  EXPECT_EQ(
      words_of(deck_in("Еда: яблоко хлеб лимон дыня\nЗвери: лошадь тигр овца зебра\nДом: окно лампа ложка")).size(),
      11U);
}

TEST(Deck, ButADefinitionOrATranslationAfterAColonIsNoRowOfWords) {
  std::vector<std::string> capitalised = english;
  for (std::string& word : capitalised) word[0] = static_cast<char>(word[0] - 'a' + 'A');
  for (const char* pattern :
       {"{0}: a kind of thing\n", "{0}: sour yellow fruit\n", "{0}: farm animal\n", "{0}: дорога путь трасса\n"}) {
    EXPECT_EQ(words_of(deck_in(each(capitalised, pattern))), english) << pattern;
  }
}

TEST(Deck, OneOfShortRussianWordsReadsBackInItsLanguage) {
  const Deck deck = deck_in("# format = 1\n# letters = 3-7\nкот\nдом\nлес\nсыр\nмяч\nнос\nлук\nсок\nдуб\nкит\n");
  EXPECT_EQ(deck.words.size(), 10U);
}

TEST(Deck, WhatIsNotTakenFromAWorkbookIsNamedAndCanBeChosen) {
  ContentFile file = content_file_at(source("tests/samples/lists/hidden-sheet.xlsx"));
  const Deck visible = brain_train::read_deck(file, languages());
  EXPECT_EQ(visible.dropped.size(), 10U);
  EXPECT_EQ(visible.dropped.at(0).why.code, "other_sheet");
  EXPECT_TRUE(visible.sources.at(0).hidden && !visible.sources.at(0).used && visible.sources.at(1).used);
  file.sheets = {1, 2};
  EXPECT_EQ(brain_train::read_deck(file, languages()).words.size(), 20U);
}

TEST(Deck, AWorkbookThatLibreOfficeSavedGivesBothItsVisibleLists) {
  const Deck deck = deck_in(read_file(source("tests/samples/libreoffice.xlsx")));
  EXPECT_EQ(words_of(deck), english);
}

TEST(Deck, WhatIsNoListIsRefusedWithTheCause) {
  const auto error = [](const std::string& bytes) { return error_of([&] { deck_in(bytes); }); };
  EXPECT_THAT(error(workbook_of(std::string(SheetLimits{}.unpacked_bytes, ' '))),
              HasSubstr("unpacks to more than 64 MiB"));
  EXPECT_THAT(error(workbook_of("<row/>").substr(0, 100)), HasSubstr("damaged"));
  EXPECT_THAT(error(std::string("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16)), HasSubstr("not a text file"));
  EXPECT_THAT(error(std::string(SheetLimits{}.cells + 1, ',')), HasSubstr("cells"));
  EXPECT_THAT(error("# format = 2\napple"), HasSubstr("newer Railhead"));
}

TEST(Deck, AHundredThousandWordsAreAllRead) {
  std::string list;
  for (int number = 0; number < runs(100'000); ++number) {
    for (int rest = number, place = 0; place < 5; ++place, rest /= 26) list += static_cast<char>('a' + rest % 26);
    list += '\n';
  }
  EXPECT_EQ(std::ssize(deck_in(list).words), runs(100'000));
}

TEST(Deck, SentencesBesideAColumnOfWordsAreNoCards) {
  EXPECT_EQ(words_of(deck_in(each(english, "{0}\tlook this word over with your partner\n"))), english);
}

}  // namespace railhead::test
