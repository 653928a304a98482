railhead_library(game SOURCES game.cpp report.cpp saved_game.cpp USES core wire)
