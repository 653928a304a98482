const en = {
  allAboard: "All aboard!",
  firstIsHost: "The first to join is the host.",
  mute: "Mute",
  unmute: "Turn the sound on",
  tapForSound: "Click for sound",
};

const ru: typeof en = {
  allAboard: "Занимайте места!",
  firstIsHost: "Кто войдёт первым, станет хозяином стола.",
  mute: "Выключить звук",
  unmute: "Включить звук",
  tapForSound: "Нажмите, чтобы был звук",
};

export const text = { en, ru };
