export interface Chapter {
  title: string;
  points: string[];
}

const en = {
  goal: "Everyone holds a secret noun of 4 to 7 letters. Take turns to drive: get the others to say your word, and the train rolls on to the next station.",
  example: {
    word: "garden",
    clues: [
      { cell: 3, word: "digging", miss: "spade" },
      { cell: 2, word: "roses", miss: null },
    ] as { cell: number; word: string; miss: string | null }[],
    caption: "The driver opens D and writes DIGGING. After a miss come R and ROSES, and the team finds GARDEN.",
  },
  chapters: [
    {
      title: "A route",
      points: [
        "Read the station’s rule. It may help you or hinder you, for this route only.",
        "The driver opens one letter of their word, in its place, and writes an association that begins with it.",
        "The others talk, propose words and back the best one. The first guesser after the driver has the last word. When you play together, anyone may send an answer that most guessers back.",
        "After a miss the driver opens another letter and writes another association. You have three attempts.",
        "The board always shows seven cells, so the word’s length stays hidden. Any form of the word is a right answer.",
      ],
    },
    {
      title: "What the driver may write",
      points: [
        "One real word, of any part of speech and in any form. Names are fine.",
        "Nothing with the same root as the secret, no translation of it, no slang and nothing invented.",
        "No gestures, no remarks and no telling how long the word is.",
      ],
    },
    {
      title: "Hints",
      points: [
        "Idea: one more association, on any letter, with no cell opened. One a route.",
        "Letter: one more open letter, with no association. Up to two a route.",
        "The driver may spend a hint, and the player with the last word may demand one. Station rules do not bind hints.",
      ],
    },
    {
      title: "Gears and the train",
      points: [
        "When a route ends, each failed attempt breaks a gear. The station’s losses come next, and then its rewards.",
        "With no gear left the train crashes and everyone loses, even on the last route.",
        "A guessed word moves the train; otherwise the next driver tries the same station. Pass the last one and you all win.",
        "The train holds at most 7 gears and 2 hints of each kind.",
      ],
    },
    {
      title: "Making it harder",
      points: [
        "Take the hard line, fewer gears or no hints, or add the hourglass.",
        "The sand starts when the association appears, and running out is a miss. A hint stops it; the driver then stands it either way up, whichever gives more time.",
      ],
    },
    {
      title: "Two teams",
      points: [
        "Neighbours are rivals, and the first driver’s side is red. Red sets out with a Letter; blue with a Letter and an Idea. There are no gears, and the hourglass is always on.",
        "After a first or second miss the rivals get one answer, with a full hourglass plus the time that you left unused. They cannot use hints.",
        "A stolen word earns the rivals a hint of their choice, and neither train moves.",
        "The first train past its last station wins.",
      ],
    },
    {
      title: "Fouls",
      points: [
        "A referee checks every association. The helpful one hands a bad word back; the strict one ends the route, though you can appeal to the table.",
        "Once a route, anyone may call a foul on another person. It stands if they admit it or most of the others agree.",
        "Together: a foul costs a gear and the offender’s card. A driver’s foul also ends the route.",
        "Two teams: a driver’s foul sends their train back a station. Anyone else’s replaces their card and gives the rivals a hint.",
      ],
    },
  ] as Chapter[],
  cheats: {
    drive: "The driver opens a letter and writes an association that begins with it.",
    guess: "The others guess a noun of 4 to 7 letters, in up to three attempts.",
    gear: "Each miss breaks a gear. With none left, the train crashes.",
    idea: "Idea: an extra association on any letter. One a route.",
    letter: "Letter: an extra open letter. Two a route.",
    train: "A guessed word moves the train. Reach the flag to win.",
    teams: "Two teams: no gears, but after a miss the rivals may steal the word for a hint.",
    foul: "Not allowed: the same root, translations, slang, invented words, gestures.",
  },
};

const ru: typeof en = {
  goal: "У каждого есть секретное существительное из 4–7 букв. Игроки по очереди становятся машинистом: если остальные назовут его слово, поезд доедет до следующей станции.",
  example: {
    word: "огород",
    clues: [
      { cell: 1, word: "грядка", miss: "ягода" },
      { cell: 5, word: "дача", miss: null },
    ],
    caption: "Машинист открывает Г и пишет ГРЯДКА. После промаха появляются Д и ДАЧА, и команда находит ОГОРОД.",
  },
  chapters: [
    {
      title: "Перегон",
      points: [
        "Прочитайте правило станции. Оно помогает или мешает, и действует только на этом перегоне.",
        "Машинист открывает одну букву своего слова на её месте и пишет ассоциацию на эту букву.",
        "Остальные обсуждают, предлагают версии и поддерживают лучшую. Последнее слово за ближайшим после машиниста отгадчиком. В игре «Все вместе» версию большинства может отправить любой.",
        "После промаха машинист открывает ещё одну букву и пишет новую ассоциацию. Попыток три.",
        "На табло всегда семь клеток, так что длина слова неизвестна. Ответ засчитывается в любой форме.",
      ],
    },
    {
      title: "Что можно писать машинисту",
      points: [
        "Одно настоящее слово любой части речи и в любой форме. Имена и названия тоже годятся.",
        "Нельзя писать однокоренные слова, перевод загаданного, сленг и выдуманные слова.",
        "Нельзя показывать жестами, комментировать и называть длину слова.",
      ],
    },
    {
      title: "Подсказки",
      points: [
        "«Идея» — ещё одна ассоциация на любую букву; клетка при этом не открывается. Одна за перегон.",
        "«Буква» — ещё одна открытая буква без ассоциации. До двух за перегон.",
        "Подсказку может взять машинист или потребовать тот, за кем последнее слово. Правило станции на подсказки не действует.",
      ],
    },
    {
      title: "Шестерёнки и поезд",
      points: [
        "В конце перегона каждый промах ломает шестерёнку. Затем считают потери по правилу станции, а после них — награды.",
        "Если шестерёнок не осталось, поезд терпит крушение и все проигрывают, даже на последнем перегоне.",
        "Угаданное слово двигает поезд; иначе ту же станцию проходит следующий машинист. Пройдите последнюю — и победа общая.",
        "В запасе бывает не больше 7 шестерёнок и 2 подсказок каждого вида.",
      ],
    },
    {
      title: "Как усложнить",
      points: [
        "Выберите сложный путь, возьмите меньше шестерёнок, откажитесь от подсказок или добавьте песочные часы.",
        "Песок сыплется с появления ассоциации; не успели — это промах. Подсказка останавливает часы, а потом машинист ставит их той стороной, где песка больше.",
      ],
    },
    {
      title: "Две команды",
      points: [
        "Соседи играют друг против друга; команда первого машиниста — красные. У красных на старте «Буква», у синих — «Буква» и «Идея». Шестерёнок нет, а часы идут всегда.",
        "После первого и второго промаха соперники дают один ответ. У них полные часы и ещё то время, которое не потратили вы. Подсказок им брать нельзя.",
        "Перехваченное слово приносит соперникам подсказку на выбор, а оба поезда стоят.",
        "Побеждает поезд, который первым пройдёт последнюю станцию.",
      ],
    },
    {
      title: "Нарушения",
      points: [
        "Каждую ассоциацию проверяет судья. Добрый просто вернёт неподходящее слово, а строгий закончит перегон, но его решение можно оспорить.",
        "Раз за перегон каждый может заявить о чужом нарушении. Оно засчитывается, если игрок его признал или согласно большинство остальных.",
        "Все вместе: нарушение стоит шестерёнки и карточки нарушителя. Нарушение машиниста ещё и заканчивает перегон.",
        "Две команды: за нарушение машиниста его поезд отъезжает на станцию назад. Другой нарушитель меняет карточку, а соперники получают подсказку.",
      ],
    },
  ],
  cheats: {
    drive: "Машинист открывает букву и пишет на неё ассоциацию.",
    guess: "Остальные отгадывают существительное из 4–7 букв. Попыток три.",
    gear: "Каждый промах ломает шестерёнку. Сломались все — крушение.",
    idea: "«Идея» — лишняя ассоциация на любую букву. Одна за перегон.",
    letter: "«Буква» — лишняя открытая буква. Две за перегон.",
    train: "Угаданное слово двигает поезд. Доберитесь до флага, чтобы победить.",
    teams: "Две команды: шестерёнок нет, но после промаха соперники могут перехватить слово и получить подсказку.",
    foul: "Нельзя: однокоренные слова, перевод, сленг, выдуманные слова, жесты.",
  },
};

export const manualText = { en, ru };
