/** For each letter, an adjective, a verb, a long name of a living thing and a short word: enough for any station. */
const BANK = `
  anxious admire antelope ape       beautiful believe butterfly bee    curious celebrate crocodile cat
  delicious describe dolphin dog    enormous explain elephant elk      famous forgive flamingo fox
  generous govern giraffe gnu       honest hesitate hedgehog hen       immense imagine infant ibis
  jealous justify jellyfish jay     keen kneel kangaroo kid            lonely listen leopard lion
  modest multiply mosquito mole     nervous notify nightingale newt    obvious obey octopus owl
  polite persuade penguin pig       quiet qualify quail quiz           remote remember reindeer rat
  sincere suggest squirrel seal     tiny translate tortoise toad       useful understand unicorn urn
  vague verify vulture vet          wise wander woodpecker wolf        xenophobic xerox xylophone
  young yearn youngster yak         zealous zoom zebra zoo

  активный атаковать антилопа аист  быстрый бегать бабочка бык         весёлый верить воробей волк
  громкий гулять гусеница гусь      добрый думать дельфин дуб          единый ехать ежевика ёж
  жадный жалеть жаворонок жук       зелёный забыть землеройка заяц     интересный искать индейка ива
  йодный йогурт йог                 красивый кричать крокодил кот      ленивый лежать лягушка лев
  мягкий молчать медведь муха       нежный нырять носорог нос          огромный обещать обезьяна оса
  пушистый прыгать пингвин паук     редкий рисовать росомаха рак       сильный спорить скворец слон
  тихий терпеть тюлень тигр         умный улыбаться улитка уж          фиолетовый фыркать фламинго фея
  хитрый хвалить хамелеон хор       ценный целовать цыплёнок цех       честный читать черепаха чиж
  широкий шептать шимпанзе шут      щедрый щипать щенок щука           эффектный экономить эскимос эхо
  южный ютиться юннат юг            яркий являться ящерица як
`
  .trim()
  .split(/\s+/);

export function wordsBeginningWith(letter: string): string[] {
  const plain = (text: string) => text.toLowerCase().replace("ё", "е");
  return BANK.filter((word) => plain(word).startsWith(plain(letter)));
}

/** Real nouns too long to be on any card. */
export const WRONG_ANSWERS = {
  en: ["hippopotamus", "refrigerator", "helicopter"],
  ru: ["велосипед", "холодильник", "вертолёт"],
};
