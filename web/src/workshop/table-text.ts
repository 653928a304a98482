const en = {
  inUse: "From the workshop",
  choose: "Use your own…",
  use: "Use",
  useIt: (name: string) => `Use ${name}`,
  drop: (name: string) => `Stop using ${name}`,
  nothingMade: "You have made nothing for this game on this device yet.",
  openWorkshop: "Open the workshop",
  code: "Code or link",
  eightSigns: "A code has eight letters and digits.",
};

const ru: typeof en = {
  inUse: "Из мастерской",
  choose: "Взять своё…",
  use: "Взять",
  useIt: (name) => `Взять: ${name}`,
  drop: (name) => `Убрать: ${name}`,
  nothingMade: "На этом устройстве для этой игры пока ничего не сделано.",
  openWorkshop: "Открыть мастерскую",
  code: "Код или ссылка",
  eightSigns: "В коде восемь букв и цифр.",
};

/** The workshop's words that the lobby needs, and so the first load carries. */
export const tableText = { en, ru };
