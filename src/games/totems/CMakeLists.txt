add_subdirectory(rules)
railhead_library(totems ENGINE
  SOURCES bots/bot.cpp bots/outlook.cpp bots/search.cpp drawing.cpp gallery.cpp game.cpp layout.cpp library.cpp match.cpp schema.cpp tell.cpp
    theme_choice.cpp
  USES totems_rules game)
