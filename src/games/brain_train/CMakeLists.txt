add_subdirectory(rules)
railhead_library(brain_train
  SOURCES bots/bot.cpp bots/driver.cpp bots/guesser.cpp deck.cpp game.cpp library.cpp match.cpp path_card.cpp referee.cpp
          simulation.cpp tell.cpp
  USES brain_train_rules content game lexicon)
