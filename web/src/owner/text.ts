const en = {
  title: "Recover a table",
  about:
    "Pick a table to become its host, even if it is locked. Join it, then hand each stranded seat to its owner from the list of players. Keep this page’s address to yourself.",
  empty: "This server has no tables yet.",
};

const ru: typeof en = {
  title: "Вернуть стол",
  about:
    "Выберите стол, чтобы стать его хозяином, даже если вход закрыт. Войдите и в списке игроков передайте каждое потерянное место его владельцу. Никому не давайте адрес этой страницы.",
  empty: "На этом сервере ещё нет столов.",
};

export const text = { en, ru };
