add_subdirectory(rules)
railhead_library(totems
  SOURCES board_file.cpp bots/bot.cpp bots/outlook.cpp bots/search.cpp drawing.cpp gallery.cpp game.cpp library.cpp
          match.cpp pack_files.cpp print.cpp report.cpp simulation.cpp tally.cpp tell.cpp
  USES totems_rules content game paper)
