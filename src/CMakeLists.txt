# Each folder uses only those before it; railhead_library holds it to that.
foreach(folder core text wire game lexicon games/brain_train games/totems journal table)
  add_subdirectory(${folder})
endforeach()

# Rules, bots, lexicon and tables. A program that links it supplies core/platform.hpp and text/unicode.hpp.
add_library(engine INTERFACE)
target_link_libraries(engine INTERFACE brain_train totems table)

foreach(folder platform content paper games/brain_train/making games/totems/making games workshop api pocket)
  add_subdirectory(${folder})
endforeach()

if(EMSCRIPTEN)
  add_subdirectory(pocket/browser)
else()
  foreach(folder store net cli)
    add_subdirectory(${folder})
  endforeach()
endif()
