railhead_library(lexicon SOURCES affixes.cpp lexicon.cpp mapped_file.cpp relatedness.cpp roots.cpp sounds.cpp USES core text content)
