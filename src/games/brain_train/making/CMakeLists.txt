railhead_library(brain_train_making
  SOURCES bot_lines.cpp built_ins.cpp cells.cpp collector.cpp deck.cpp headings.cpp inspection.cpp layout.cpp path_card.cpp print.cpp print_art.cpp simulation.cpp solo_lines.cpp whole_game.cpp
  USES brain_train content paper)
