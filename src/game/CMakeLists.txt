railhead_library(game SOURCES game.cpp plain_simulation.cpp report.cpp saved_game.cpp USES core content text wire)
