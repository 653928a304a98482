import { translate } from "../../../i18n/language";
import { countEn, countRu } from "../../../i18n/plural";
import type { Rule } from "../types";

const ORDINALS_EN = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"];

function wordEn({ when, condition, effect, attempt, trait, number }: Rule): string {
  const nth = ORDINALS_EN[attempt - 1];
  const guessed = attempt === 1 ? "at the first attempt" : `within ${countEn(attempt, "attempt")}`;
  const kind = {
    none: "any word",
    consonant: "a word that starts with a consonant",
    vowel: "a word that starts with a vowel",
    noun: "a noun",
    adjective: "an adjective",
    verb: "a verb",
    living: "a living thing",
    at_least: `a word of ${countEn(number, "letter")} or more`,
    at_most: `a word of ${countEn(number, "letter")} or fewer`,
  }[trait];
  const stake = {
    lose_gear: "a gear",
    lose_hint_or_gear: "a hint or a gear",
    gain_gear: "a gear",
    gain_idea: "an Idea hint",
    gain_letter: "a Letter hint",
    gain_hint: "a hint of your choice",
  };

  if (effect === "open_cell") return `The ${ORDINALS_EN[number - 1]} letter is open from the start.`;
  if (effect === "keep_closed") return `The ${ORDINALS_EN[number - 1]} letter stays closed.`;
  if (effect === "limit_attempts") return `This route allows only ${countEn(number, "attempt")}.`;
  if (effect === "require") return `For ${condition === "always" ? "every" : `the ${nth}`} association, use ${kind}.`;
  if (when === "failure") {
    return `${condition === "always" ? "Every miss" : `A miss at the ${nth} attempt`} also costs ${stake[effect]}, on the spot.`;
  }
  switch (condition) {
    case "each_open_vowel":
      return `Every open vowel costs ${stake[effect]}.`;
    case "each_open_consonant":
      return `Every open consonant costs ${stake[effect]}.`;
    case "each_hint_used":
      return `Every hint that you use costs ${stake[effect]}.`;
    case "guessed_by":
      return `Guess the word ${guessed} to earn ${stake[effect]}.`;
    case "any_team_guessed_by":
      return `A right answer ${guessed} earns ${stake[effect]}, for either team.`;
    case "no_hints_used":
      return `Manage without hints to earn ${stake[effect]}.`;
    case "no_hints_left":
      return `End the route with no hints in stock to earn ${stake[effect]}.`;
    default:
      return `Make every association ${kind} to earn ${stake[effect]}.`;
  }
}

const ORDINALS_RU = ["Первая", "Вторая", "Третья", "Четвёртая", "Пятая", "Шестая", "Седьмая"];
const AT_ATTEMPT_RU = ["на первой", "на второй", "на третьей"];
const GUESSED_RU = ["с первой попытки", "не позже второй попытки", "не позже третьей попытки"];

function wordRu({ when, condition, effect, attempt, trait, number }: Rule): string {
  const guessed = GUESSED_RU[attempt - 1];
  const letters = countRu(number, "буквы", "букв", "букв");
  const kind = {
    none: "любое слово",
    consonant: "слово на согласную",
    vowel: "слово на гласную",
    noun: "существительное",
    adjective: "прилагательное",
    verb: "глагол",
    living: "что-то живое",
    at_least: `слово не короче ${letters}`,
    at_most: `слово не длиннее ${letters}`,
  }[trait];
  const stake = {
    lose_gear: "шестерёнку",
    lose_hint_or_gear: "подсказку или шестерёнку",
    gain_gear: "шестерёнку",
    gain_idea: "подсказку «Идея»",
    gain_letter: "подсказку «Буква»",
    gain_hint: "подсказку на выбор",
  };

  if (effect === "open_cell") return `${ORDINALS_RU[number - 1]} буква открыта с самого начала.`;
  if (effect === "keep_closed") return `${ORDINALS_RU[number - 1]} буква остаётся закрытой.`;
  if (effect === "limit_attempts") return `Здесь у вас только ${countRu(number, "попытка", "попытки", "попыток")}.`;
  if (effect === "require")
    return `${condition === "always" ? "Каждая" : ORDINALS_RU[attempt - 1]} ассоциация — ${kind}.`;
  if (when === "failure") {
    const miss = condition === "always" ? "Каждый промах" : `Промах ${AT_ATTEMPT_RU[attempt - 1]} попытке`;
    return `${miss} сразу отнимает ещё и ${stake[effect]}.`;
  }
  switch (condition) {
    case "each_open_vowel":
      return `Каждая открытая гласная отнимает ${stake[effect]}.`;
    case "each_open_consonant":
      return `Каждая открытая согласная отнимает ${stake[effect]}.`;
    case "each_hint_used":
      return `Каждая потраченная подсказка отнимает ${stake[effect]}.`;
    case "guessed_by":
      return `Угадайте слово ${guessed} — и получите ${stake[effect]}.`;
    case "any_team_guessed_by":
      return `Верный ответ ${guessed} приносит ${stake[effect]} любой из команд.`;
    case "no_hints_used":
      return `Обойдитесь без подсказок — и получите ${stake[effect]}.`;
    case "no_hints_left":
      return `Закончите перегон с пустым запасом подсказок — и получите ${stake[effect]}.`;
    default:
      return `Если каждая ассоциация — ${kind}, вы получите ${stake[effect]}.`;
  }
}

export const ruleWording = { en: wordEn, ru: wordRu };

export function wordRule(rule: Rule): string {
  return translate(ruleWording)(rule);
}
