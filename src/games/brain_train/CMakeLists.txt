add_subdirectory(rules)
railhead_library(brain_train ENGINE
  SOURCES bots/bot.cpp bots/driver.cpp bots/guesser.cpp bots/topic.cpp game.cpp library.cpp match.cpp referee.cpp review.cpp schema.cpp
          solo/calendar.cpp solo/puzzle_code.cpp solo/requests.cpp solo/ride.cpp solo/script.cpp tell.cpp
  USES brain_train_rules game lexicon)
