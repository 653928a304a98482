const en = {
  title: "Replay",
  step: "Step",
  position: (step: number, steps: number) => `Step ${step} of ${steps}`,
  previous: "Previous step",
  next: "Next step",
  play: "Play",
  pause: "Pause",
  share: "Share this replay",
  aboutSharing: "The link shows this game with its secrets. It does not let anyone into the table.",
  download: "Download the game",
  back: "Back",
};

const ru: typeof en = {
  title: "Запись партии",
  step: "Шаг",
  position: (step, steps) => `Шаг ${step} из ${steps}`,
  previous: "Предыдущий шаг",
  next: "Следующий шаг",
  play: "Воспроизвести",
  pause: "Пауза",
  share: "Поделиться записью",
  aboutSharing: "По ссылке видна эта партия со всеми секретами. За стол она не пускает.",
  download: "Скачать партию",
  back: "Назад",
};

export const text = { en, ru };
