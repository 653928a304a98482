add_subdirectory(brain_train)
railhead_library(games SOURCES registry.cpp USES brain_train)
