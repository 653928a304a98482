import { countEn, countRu } from "../i18n/plural";

const en = {
  title: "My record",
  played: "Games played",
  wins: "Games won",
  achievements: (earned: number, all: number) => `Achievements: ${earned} of ${all}`,
  earned: "earned",
  notEarned: "not yet earned",
  withBots: "with bots",
  pastGames: "Past games",
  empty: "Finish a game and it will appear here.",
  won: "Won",
  lost: "Lost",
  move: "Move to another device",
  aboutMoving:
    "The record lives only in this browser. Take it along as a file or a link; games already there are kept.",
  saveFile: "Save as a file",
  loadFile: "Load a file",
  link: "Get a link",
  offer: (count: number) => `This link holds a record of ${countEn(count, "game")}.`,
  accept: "Add to my record",
  added: (count: number) => `${countEn(count, "game")} added.`,
};

const ru: typeof en = {
  title: "Мой дневник",
  played: "Сыграно партий",
  wins: "Побед",
  achievements: (earned, all) => `Достижения: ${earned} из ${all}`,
  earned: "получено",
  notEarned: "ещё не получено",
  withBots: "с ботами",
  pastGames: "Прошлые партии",
  empty: "Доиграйте партию, и она появится здесь.",
  won: "Победа",
  lost: "Поражение",
  move: "Перенести на другое устройство",
  aboutMoving:
    "Дневник хранится только в этом браузере. Перенесите его файлом или ссылкой: прежние партии не пропадут.",
  saveFile: "Сохранить в файл",
  loadFile: "Загрузить файл",
  link: "Получить ссылку",
  offer: (count) => `В этой ссылке дневник: ${countRu(count, "партия", "партии", "партий")}.`,
  accept: "Добавить в мой дневник",
  added: (count) => `Добавлено: ${countRu(count, "партия", "партии", "партий")}.`,
};

export const text = { en, ru };
