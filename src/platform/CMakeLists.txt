if(EMSCRIPTEN)
  # The pocket edition has no threads, and gets the rest from its browser; see src/pocket.
  railhead_library(platform SOURCES environment.cpp USES table)
  return()
endif()

railhead_library(platform SOURCES environment.cpp worker_pool.cpp USES table Threads::Threads)
if(WIN32)
  target_sources(platform PRIVATE windows.cpp)
  target_link_libraries(platform PUBLIC iphlpapi mswsock ws2_32)
elseif(APPLE)
  target_sources(platform PRIVATE macos.cpp posix.cpp)
else()
  target_sources(platform PRIVATE linux.cpp posix.cpp)
endif()

# What the engine leaves to its home. Each program links these objects itself, since libraries before it call them.
add_library(engine_home OBJECT digest_sodium.cpp log_spdlog.cpp unicode_icu.cpp)
target_link_libraries(engine_home PUBLIC text ICU::uc ICU::i18n PkgConfig::sodium spdlog::spdlog)

add_library(web_pack OBJECT web_pack.S)
target_compile_definitions(web_pack PRIVATE RAILHEAD_WEB_PACK="${RAILHEAD_ASSETS}/web.pack")
set_source_files_properties(web_pack.S PROPERTIES OBJECT_DEPENDS "${RAILHEAD_ASSETS}/web.pack")
