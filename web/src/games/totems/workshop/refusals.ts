import type { Translated } from "../../../i18n/language";
import type { RefusalWording } from "../../../i18n/refusal";

export const refusals: Translated<RefusalWording> = {
  en: {
    missing_side_file: ({ name }) => `This board also needs ${name}. Pick the board and its other files together.`,
    no_start: "The board needs a Start.",
    no_centre: "The board needs a centre, where the captives wait.",
    second_start: ({ space }) => `Space ${space} is a second Start.`,
    second_centre: ({ space }) => `Space ${space} is a second centre.`,
    missing_piece: ({ piece }) => `The board needs a point for piece ${piece}.`,
    repeated_id: ({ space }) => `Two spaces are called ${space}.`,
    unknown_link: ({ space, to }) => `Space ${space} leads to ${to}, which does not exist.`,
    dead_end: ({ space }) => `Space ${space} is a dead end.`,
    too_many_exits: ({ space, limit }) => `Space ${space} has more than ${limit} exits.`,
    too_many_routes: ({ space }) =>
      `One roll from space ${space} can end in too many places. Put the forks further apart.`,
    unreachable_space: ({ space }) => `No pawn can reach space ${space}.`,
    cannot_finish: ({ space }) => `A pawn on space ${space} can never finish.`,
    piece_out_of_order: ({ space, piece }) => `A pawn can reach space ${space} without piece ${piece}.`,
    home_without_centre: ({ space }) => `A pawn can get home through space ${space} without visiting the centre.`,
    bad_turntable: ({ turntable }) =>
      `Turntable ${turntable} needs four like lanes, with no Start, centre or piece point on them.`,
    off_the_board: ({ space }) => `Space ${space} lies off the board.`,
  },
  ru: {
    missing_side_file: ({ name }) =>
      `Этому полю нужен ещё файл ${name}. Выберите поле вместе с остальными его файлами.`,
    no_start: "На поле нет старта.",
    no_centre: "На поле нет центра, где ждут пленники.",
    second_start: ({ space }) => `Клетка ${space} — второй старт.`,
    second_centre: ({ space }) => `Клетка ${space} — второй центр.`,
    missing_piece: ({ piece }) => `На поле негде взять часть ${piece}.`,
    repeated_id: ({ space }) => `Две клетки называются ${space}.`,
    unknown_link: ({ space, to }) => `Клетка ${space} ведёт на ${to}, а такой клетки нет.`,
    dead_end: ({ space }) => `Клетка ${space} — тупик.`,
    too_many_exits: ({ space, limit }) => `У клетки ${space} больше ${limit} выходов.`,
    too_many_routes: ({ space }) =>
      `С клетки ${space} за один бросок слишком много путей. Разнесите развилки подальше.`,
    unreachable_space: ({ space }) => `На клетку ${space} невозможно попасть.`,
    cannot_finish: ({ space }) => `С клетки ${space} не добраться до финиша.`,
    piece_out_of_order: ({ space, piece }) => `На клетку ${space} можно попасть, не взяв часть ${piece}.`,
    home_without_centre: ({ space }) => `Через клетку ${space} можно вернуться домой, не побывав в центре.`,
    bad_turntable: ({ turntable }) =>
      `Кругу ${turntable} нужны четыре одинаковые дорожки без старта, центра и частей постройки.`,
    off_the_board: ({ space }) => `Клетка ${space} лежит за краем поля.`,
  },
};
