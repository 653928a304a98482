# Each folder uses only those before it.
foreach(folder core text wire content game lexicon games store table net workshop cli)
  add_subdirectory(${folder})
endforeach()
