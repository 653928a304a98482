// Model-written. A word's place in its list is one byte of a key, so no list may ever change: phrases are on paper.

const ENGLISH = `
  acorn almond anchor angel apple apron arrow attic autumn badger bakery bamboo banana banjo barrel basket beaver
  beetle bottle bridge bubble bucket butter button cabin cactus camel camera candle canoe canyon captain carpet
  carrot castle cherry chicken chimney circle circus cloud clover coconut coffee comet compass cookie copper cotton
  cricket crown crystal cupcake curtain cushion daisy desk diamond dinner doctor dolphin donkey dragon drum eagle
  elbow engine falcon farmer feather fiddle finger flag flute forest fox frog galaxy garage garden garlic giant
  ginger giraffe glove goat goose gorilla grape guitar hammer hamster helmet honey horizon hotel iceberg igloo
  island jacket jelly jigsaw jungle kettle kitchen kitten koala ladder lagoon lake lamp lantern lemon leopard
  library lily lion lizard lobster magnet mango maple marble meadow melon mermaid mirror mitten monkey moon morning
  muffin museum napkin needle nest noodle ocean octopus olive onion orange ostrich otter owl oyster paddle palace
  pancake panda paper parrot peach peanut pebble pelican pencil penguin pepper piano picnic pigeon pillow pilot
  pirate pizza planet plate pocket pony popcorn potato pudding pumpkin puppet puppy pyramid queen rabbit radio
  radish rainbow raven ribbon river robin robot rocket saddle sailor salad salmon sausage scarf school shadow shark
  sheep shovel silver sister slipper snail snowman sofa soup sparrow spider sponge spoon stable star station stone
  sugar summer sunset swan table teacher teapot temple tennis tent thunder ticket tiger toast tomato torch tractor
  train trumpet tulip tunnel turnip turtle unicorn valley vanilla velvet village violin volcano waffle wagon wallet
  walnut walrus water whistle window winter wizard wolf zebra`;

const RUSSIAN = `
  абрикос автобус акула альбом ананас арбуз бабочка балкон банан барабан барсук башня бегемот белка берег берёза
  билет бинокль блокнот бобёр ботинок бочка букет булка бумага вагон валенок варенье ведро верблюд верёвка весна
  ветер вечер вилка вишня волк волна воробей ворона вулкан газета галстук гитара глобус гнездо голубь гора город
  горох гриб груша гусь дверь дворец дельфин дерево диван дождь доктор дорога дракон дятел жираф жук журавль жёлудь
  забор загадка заяц звезда зебра зеркало зима золото зонтик иголка изюм кабан кактус камень капитан капуста карман
  картина каша кенгуру кефир кино кирпич кит ключ книга ковёр колесо комар комета компас конверт конфета корабль
  корзина корова король костёр кошка краска кресло кролик крыша кубик кувшин кукла курица лампа лебедь лето лимон
  лиса лодка ложка лопата лошадь луна лягушка магнит малина мастер машина маяк медведь мешок молоко молоток монета
  море морковь мост музей музыка мыло мяч небо носорог обед облако овца огонь огурец одеяло озеро океан окно олень
  орех орёл осень остров палатка пальма парус паук перец персик песок петух печенье пингвин пират пирог письмо
  планета платок подарок подушка поезд помидор попугай портфель пружина пуговица пчела радуга ракета река робот
  ромашка рубашка рыба рюкзак салат самовар самолёт санки сапог сахар свеча сказка скрипка слива слон снеговик
  собака сова солнце сосна стакан стол страус стрела сундук сыр тарелка театр телефон тетрадь тигр торт трава
  трактор трамвай труба туман тыква тюльпан улитка улица утка утро утюг фасоль флаг фонарь фонтан футбол хлеб хомяк
  цапля цветок цирк чайник чашка чемодан черепаха чеснок шапка шарф школа шоколад щенок яблоко ягода якорь янтарь
  ёжик ёлка`;

/** 256 words for each language that has a list. No word is in two. */
export const PHRASE_WORDS: Record<string, string[]> = {
  en: ENGLISH.trim().split(/\s+/),
  ru: RUSSIAN.trim().split(/\s+/),
};
