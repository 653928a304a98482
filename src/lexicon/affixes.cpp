#include "lexicon/affixes.hpp"

#include <utility>

#include "content/files.hpp"

namespace railhead {
namespace {

using List = Affixes::List;

/// A lone 0 is the empty string.
List list_of(std::string_view spaced) {
  List items;
  for (const std::string_view item : split(spaced, ' ')) items.push_back(item == "0" ? U"" : Word{item}.key());
  return items;
}

/// Applies each "new>old" change of ending that fits.
List with_changes(const std::u32string& stem, const List& changes) {
  List stems{stem};
  for (const std::u32string_view change : changes) {
    const std::size_t arrow = change.find(U'>');
    if (stem.ends_with(change.substr(0, arrow)))
      stems.push_back(stem.substr(0, stem.size() - arrow).append(change.substr(arrow + 1)));
  }
  return stems;
}

bool is_consonant_at(const std::u32string& stem, std::size_t from_end) {
  return is_consonant(Letter{stem[stem.size() - from_end]}, false);
}

List russian_stems(const std::u32string& stem) {
  static const List alternations =
      list_of("ч>к ч>ц ч>т ц>к ж>г ж>з ж>д жд>д з>г ш>х ш>с щ>т щ>ст щ>ск бл>б пл>п вл>в мл>м фл>ф ь>");
  List stems = with_changes(stem, alternations);
  for (const std::u32string& one : List(stems)) {
    if (one.size() < 3 || !is_consonant_at(one, 1)) continue;
    // A fleeting vowel: окно and оконный, ветер and ветреный.
    const std::size_t last = one.size() - 1;
    if (is_consonant_at(one, 2)) {
      for (const char32_t vowel : {U'о', U'е'}) stems.push_back(one.substr(0, last) + vowel + one[last]);
    } else if (one.size() > 3 && (one[last - 1] == U'о' || one[last - 1] == U'е')) {
      stems.push_back(one.substr(0, last - 1) + one[last]);
    }
  }
  return stems;
}

List english_stems(const std::u32string& stem) {
  static const List changes = list_of("i>y v>f bil>ble ul>le");
  List stems = with_changes(stem, changes);
  if (stem.size() > 3 && stem.back() == stem[stem.size() - 2]) stems.push_back(stem.substr(0, stem.size() - 1));
  return stems;
}

}  // namespace

const Affixes& affixes_of(Language language) {
  static const Affixes russian{
      .prefixes = list_of(
          "без бес в во въ вз взо вс воз вос вы до за из изо изъ ис на над надо наи не недо ни низ нис о об обо объ "
          "обез "
          "обес от ото отъ па пере по под подо подъ пра пре пред при про раз разо разъ рас роз рос с со съ су у через "
          "черес анти архи вне внутри меж между сверх супер ультра контр микро мини полу пол экс де дез ре"),
      .suffixes = list_of("а я и е о ь ова ева ыва ива ва ну ирова изирова к ок ек ик чик щик льщик ник ниц иц чиц щиц "
                          "ец ц ч еч оч ич ач "
                          "ак як ан ян анин ин ист изм ант ент ер ор тор атор тель ар яр ир ун ух юх уш юш ыш иш ищ "
                          "онок енок онк енк оньк еньк "
                          "ост есть ость от ет изн ств еств ени ани ни ти ци аци ур аж ад ат ят аст чат оват еват ит "
                          "ив лив чив ов ев н ен "
                          "ян енн онн ск еск ическ альн ичн л ль б об ес ым им ем ущ ющ ащ ящ яг уг есс"),
      .endings = list_of("0 а я о е ь й ы и ий ый ой ия ие ье ья ть ти ать ять ить еть ться тись"),
      .links = list_of("о е и ух ех 0"),
      .most_suffixes = 3,
      .unaltered = russian_stems,
  };
  static const Affixes english{
      .prefixes = list_of(
          "un re dis mis non pre over under out up in im il ir en em de be fore sub super inter anti co counter semi "
          "mid mini micro multi tri bi ex trans a"),
      .suffixes = list_of("er or ar ist ian an ant ent ee eer ess ster ing ed en ion tion ation ition ment ness ity ty "
                          "cy ance ence al ial "
                          "ual age ery ry ary ory ure dom hood ship ism th ful less ly y ie ish ic ical ous ious ive "
                          "ative able ible like "
                          "some ward wise ize ise ify ate let ette ling s"),
      .endings = list_of("0 e y"),
      .links = list_of("0 s"),
      .most_suffixes = 2,
      .unaltered = english_stems,
  };
  return language == Language::ru ? russian : english;
}

}  // namespace railhead
