find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

string(COMPARE NOTEQUAL "${RAILHEAD_SANITIZERS}" "" sanitized)
add_library(test_support STATIC support/memory_store.cpp support/phone.cpp support/world.cpp)
target_include_directories(test_support PUBLIC . "${PROJECT_SOURCE_DIR}/examples")
target_link_libraries(test_support PUBLIC table)
target_compile_definitions(test_support PUBLIC RAILHEAD_SOURCE="${PROJECT_SOURCE_DIR}" RAILHEAD_ASSETS="${RAILHEAD_ASSETS}"
                           RAILHEAD_SANITIZED=${sanitized})

# railhead_tests(FOLDER USES...) makes FOLDER-tests from the folder's files.
function(railhead_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  add_executable(${folder}-tests ${sources})
  target_link_libraries(${folder}-tests PRIVATE test_support GTest::gmock_main ${ARGN})
  # Optimising assertions takes longer than running them.
  target_compile_options(${folder}-tests PRIVATE -O0)
  add_test(NAME ${folder} COMMAND ${folder}-tests --gtest_brief=1)
  set_tests_properties(${folder} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1;ASAN_OPTIONS=allow_addr2line=1" TIMEOUT 600)
  add_dependencies(tests ${folder}-tests)
endfunction()

add_custom_target(tests)
railhead_tests(brain_train games)
railhead_tests(totems games)
if(NOT RAILHEAD_SANITIZERS)
  target_compile_options(totems-tests PRIVATE -O1)  # It plays 300,000 games through inline functions.
endif()
railhead_tests(content games rapidcheck workshop PkgConfig::zip)
railhead_tests(table games)
railhead_tests(threads workshop)

if(RAILHEAD_SANITIZERS MATCHES fuzzer)
  foreach(target content message saved_game)
    add_executable(fuzz-${target} fuzz/${target}.cpp)
    target_link_libraries(fuzz-${target} PRIVATE test_support games -fsanitize=fuzzer)
    add_dependencies(tests fuzz-${target})
  endforeach()
endif()
