add_subdirectory(rules)
railhead_library(brain_train
  SOURCES bots/bot.cpp bots/driver.cpp bots/guesser.cpp decks/deck.cpp decks/layout.cpp game.cpp inspection.cpp
          library.cpp match.cpp path_card.cpp print.cpp print_art.cpp referee.cpp simulation.cpp tell.cpp
  USES brain_train_rules content game lexicon paper)
