find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

string(COMPARE NOTEQUAL "${RAILHEAD_SANITIZERS}" "" sanitized)
add_library(test_support STATIC support/memory_store.cpp support/phone.cpp support/world.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC workshop)
target_compile_definitions(test_support PUBLIC RAILHEAD_SOURCE="${PROJECT_SOURCE_DIR}" RAILHEAD_ASSETS="${RAILHEAD_ASSETS}"
                           RAILHEAD_SANITIZED=${sanitized})

# railhead_tests(FOLDER USES...) makes FOLDER-tests from the folder's files.
function(railhead_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  add_executable(${folder}-tests ${sources})
  target_link_libraries(${folder}-tests PRIVATE engine_home test_support GTest::gmock_main ${ARGN})
  # Optimising assertions takes longer than running them.
  target_compile_options(${folder}-tests PRIVATE -O0)
  add_test(NAME ${folder} COMMAND ${folder}-tests --gtest_brief=1)
  set_tests_properties(${folder} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1;ASAN_OPTIONS=allow_addr2line=1" TIMEOUT 600)
  add_dependencies(tests ${folder}-tests)
endfunction()

add_custom_target(tests)
railhead_tests(brain_train games)
if(NOT RAILHEAD_SANITIZERS)
  target_compile_options(brain_train-tests PRIVATE -O1)  # It writes half a million views to compare them.
endif()
railhead_tests(totems games)
if(NOT RAILHEAD_SANITIZERS)
  target_compile_options(totems-tests PRIVATE -O1)  # It plays 300,000 games through inline functions.
endif()
railhead_tests(content games rapidcheck workshop PkgConfig::zip)
railhead_tests(table games pocket)
railhead_tests(threads store)
railhead_tests(net net)
target_include_directories(table-tests PRIVATE "${PROJECT_SOURCE_DIR}/examples")
target_include_directories(threads-tests PRIVATE "${PROJECT_SOURCE_DIR}/examples")

# Each release's examples, unchanged, against today's code.
railhead_tests(released games)
target_include_directories(released-tests PRIVATE released/22d9960)

# Every object of the engine must link with no library but the standard one, fmt and Boost.JSON.
get_property(engine_parts GLOBAL PROPERTY RAILHEAD_ENGINE)
add_executable(engine-alone engine/alone.cpp)
foreach(part IN LISTS engine_parts)
  target_sources(engine-alone PRIVATE $<TARGET_OBJECTS:${part}>)
endforeach()
target_link_libraries(engine-alone PRIVATE engine)
target_link_options(engine-alone PRIVATE -Wl,--no-gc-sections)
add_test(NAME engine-alone COMMAND engine-alone)
add_dependencies(tests engine-alone)

if(RAILHEAD_SANITIZERS MATCHES fuzzer)
  foreach(target content message saved_game)
    add_executable(fuzz-${target} fuzz/${target}.cpp)
    target_link_libraries(fuzz-${target} PRIVATE engine_home test_support games -fsanitize=fuzzer)
    add_dependencies(tests fuzz-${target})
  endforeach()
endif()
