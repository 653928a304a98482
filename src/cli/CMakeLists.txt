add_executable(railhead backup.cpp bots.cpp check.cpp content.cpp daily.cpp deck.cpp judge.cpp lines.cpp main.cpp
                        migrate.cpp places.cpp print.cpp prune.cpp replay.cpp schema.cpp serve.cpp simulate.cpp version.cpp )
target_link_libraries(railhead PRIVATE engine_home web_pack games net workshop CLI11::CLI11 PkgConfig::qrcodegen)
target_compile_definitions(railhead PRIVATE RAILHEAD_VERSION="${PROJECT_VERSION}" )

if(WIN32)
  enable_language(RC)
  configure_file("${PROJECT_SOURCE_DIR}/packaging/windows/railhead.rc.in" railhead.rc @ONLY)
  target_sources(railhead PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/railhead.rc")
endif()
