add_subdirectory(brain_train)
add_subdirectory(totems)
railhead_library(games SOURCES registry.cpp USES brain_train totems)
