import type { Translated } from "../../../../i18n/language";
import { countEn, countRu } from "../../../../i18n/plural";
import type { RefusalWording } from "../../../../i18n/refusal";

const en = {
  myDeck: "My deck",
  blank: "Paste a list",
  builtIn: (language: string) => `The built-in deck: ${language}`,
  name: "Name",
  words: "Words",
  example: "rocket\nplanet\ncomet",
  aboutWords: "Nouns of 4 to 7 letters, one a line or with commas. Numbering and extra columns do no harm.",
  upload: "Upload text, CSV or xlsx",
  readFrom: (file: string) => `The words come from ${file}, and the line numbers are that file’s.`,
  editWords: "Edit the words",
  language: "Language of the words",
  anyLanguage: "Detect",
  whichColumn: "Which column holds the words?",
  column: (column: number) => `Column ${column}`,
  allColumns: "All of them",
  otherColumn: "Choose another column",
  result: "Your deck",
  kept: (count: number) => countEn(count, "word"),
  dropped: "Left out",
  warnings: "Kept, but take a look",
  remarkColumns: ["Line", "Word", "Why"],
};

const ru: typeof en = {
  myDeck: "Моя колода",
  blank: "Вставить список",
  builtIn: (language) => `Встроенная колода: ${language}`,
  name: "Название",
  words: "Слова",
  example: "ракета\nпланета\nкомета",
  aboutWords: "Существительные из 4–7 букв, в столбик или через запятую. Нумерация и лишние столбцы не мешают.",
  upload: "Загрузить текст, CSV или xlsx",
  readFrom: (file) => `Слова взяты из файла ${file}; номера строк — тоже из него.`,
  editWords: "Править слова",
  language: "Язык слов",
  anyLanguage: "Определить",
  whichColumn: "В каком столбце слова?",
  column: (column) => `Столбец ${column}`,
  allColumns: "Во всех",
  otherColumn: "Выбрать другой столбец",
  result: "Ваша колода",
  kept: (count) => countRu(count, "слово", "слова", "слов"),
  dropped: "Не вошли",
  warnings: "Вошли, но проверьте",
  remarkColumns: ["Строка", "Слово", "Почему"],
};

export const text = { en, ru };

export const refusals: Translated<RefusalWording> = {
  en: {
    which_column: "Choose the column that holds the words.",
    too_few_words: ({ needed }) => `A game needs at least ${countEn(+needed, "word")}.`,
    too_many_words: ({ limit }) => `A deck can hold up to ${countEn(+limit, "word")}.`,
    wrong_length: ({ letters }) => `${countEn(+letters, "letter")}; a card takes 4 to 7`,
    repeat: ({ first_line }) => `Already on line ${first_line}`,
    wrong_script: "In another alphabet",
    not_a_word: "Not a single word",
    heading: "Looks like a heading",
    not_in_dictionary: "Not in the dictionary: a typo?",
    not_a_noun: "Not a noun",
    hard_for_bots: "Bots will play it badly",
    maybe_title: "It may be the list’s title",
  },
  ru: {
    which_column: "Выберите столбец со словами.",
    too_few_words: ({ needed }) => `Для игры нужно не меньше ${countRu(+needed, "слова", "слов", "слов")}.`,
    too_many_words: ({ limit }) => `В колоде может быть не больше ${countRu(+limit, "слова", "слов", "слов")}.`,
    wrong_length: ({ letters }) => `${countRu(+letters, "буква", "буквы", "букв")}, а нужно от 4 до 7`,
    repeat: ({ first_line }) => `Уже есть в строке ${first_line}`,
    wrong_script: "Другой алфавит",
    not_a_word: "Это не одно слово",
    heading: "Похоже на заголовок",
    not_in_dictionary: "Нет в словаре: опечатка?",
    not_a_noun: "Не существительное",
    hard_for_bots: "Боты сыграют его плохо",
    maybe_title: "Возможно, это заголовок списка",
  },
};
