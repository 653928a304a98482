# Each folder uses only those before it; railhead_library holds it to that.
foreach(folder core text wire content paper game lexicon games store table workshop net cli)
  add_subdirectory(${folder})
endforeach()
