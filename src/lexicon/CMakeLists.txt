railhead_library(lexicon ENGINE
  SOURCES affixes.cpp forms.cpp lexicon.cpp packed.cpp relatedness.cpp roots.cpp sections.cpp sounds.cpp trie.cpp
  USES core text)
