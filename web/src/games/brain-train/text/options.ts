import { countEn, countRu } from "../../../i18n/plural";

const en = {
  mode: "How to play",
  aboutMode: {
    cooperative: "One train, one team. For 2 to 12 players.",
    competitive: "Two trains race, and rivals can steal a word. For 4, 6 or 8 players; neighbours are rivals.",
  },
  deck: "Language of the cards",
  side: "Line",
  sides: { normal: "Normal", hard: "Hard" },
  stations: (count: number) => `See the ${countEn(count, "station")}`,
  printed: "These stations are the boxed game’s.",
  ownDesign: "These stations are Railhead’s own design.",
  gears: "Gears",
  aboutGears: "For a first game, or with children, take 7 gears and 2 hints of each kind.",
  hints: "Hints of each kind",
  children: "Children’s words",
  hourglass: "Hourglass",
  aboutHourglass: "Answer before the sand runs out.",
  spoken: "Answer aloud",
  aboutSpoken: "For one room: only associations are typed.",
  more: "Referee and time limits",
  referee: "Referee",
  referees: { helpful: "Helpful", strict: "Strict" },
  aboutReferee: {
    helpful: "Hands a forbidden word back to the driver, with no penalty.",
    strict: "A forbidden word ends the route, and the penalty follows.",
  },
  hourglassSeconds: "Sand in the hourglass",
  associationSeconds: "Driver’s time for an association",
  hintSeconds: "Driver’s time for a hint",
  seconds: (count: number): string => (count === 0 ? "No limit" : countEn(count, "second")),
};

const ru: typeof en = {
  mode: "Как играем",
  aboutMode: {
    cooperative: "Один поезд, одна команда. От 2 до 12 игроков.",
    competitive: "Гонка двух поездов, слово можно перехватить. Для 4, 6 или 8 игроков; соседи — соперники.",
  },
  deck: "Язык карточек",
  side: "Путь",
  sides: { normal: "Обычный", hard: "Сложный" },
  stations: (count) => `Посмотреть ${countRu(count, "станцию", "станции", "станций")}`,
  printed: "Эти станции взяты из настольной игры.",
  ownDesign: "Эти станции придуманы для Railhead.",
  gears: "Шестерёнки",
  aboutGears: "Для первой партии или игры с детьми возьмите 7 шестерёнок и по 2 подсказки.",
  hints: "Подсказок каждого вида",
  children: "Детские слова",
  hourglass: "Песочные часы",
  aboutHourglass: "Ответить нужно, пока сыплется песок.",
  spoken: "Отвечать вслух",
  aboutSpoken: "Когда все в одной комнате: печатать нужно только ассоциации.",
  more: "Судья и время",
  referee: "Судья",
  referees: { helpful: "Добрый", strict: "Строгий" },
  aboutReferee: {
    helpful: "Возвращает машинисту запрещённое слово без штрафа.",
    strict: "Запрещённое слово заканчивает перегон, и команда получает штраф.",
  },
  hourglassSeconds: "Песка в часах",
  associationSeconds: "Время машиниста на ассоциацию",
  hintSeconds: "Время машиниста на подсказку",
  seconds: (count) => (count === 0 ? "Без ограничения" : countRu(count, "секунда", "секунды", "секунд")),
};

export const optionsText = { en, ru };
