# The libraries of libraries.cmake, for Windows and WebAssembly. scripts/release gathers what they are made from:
#   include/   links to this system's header-only libraries
#   sources/   Debian's source packages
#   win-64/    conda-forge's DLLs
set(gathered "${RAILHEAD_ASSETS}/release")
enable_language(C)
set(CMAKE_C_FLAGS_RELEASE "-O2 -w")

function(header_library name)
  add_library(${name} INTERFACE IMPORTED)
  target_include_directories(${name} INTERFACE "${gathered}/include")
  target_compile_definitions(${name} INTERFACE ${ARGN})
endfunction()

# source_library(NAME HEADERS_FOLDER SOURCE...)
function(source_library name headers)
  string(REPLACE "::" "_" target "${name}")
  add_library(${target} STATIC EXCLUDE_FROM_ALL ${ARGN})
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
  target_compile_options(${target} PRIVATE -w)
  target_include_directories(${target} SYSTEM PUBLIC ${headers})
  add_library(${name} ALIAS ${target})
endfunction()

# A library whose sources come with its headers, and are compiled by including one of them.
function(included_library name header)
  string(MAKE_C_IDENTIFIER "${name}" file)
  file(CONFIGURE OUTPUT "${file}.cpp" CONTENT "#include <${header}>\n")
  source_library(${name} "${gathered}/include" "${PROJECT_BINARY_DIR}/${file}.cpp")
endfunction()

function(windows_library name dll)
  add_library(${name} UNKNOWN IMPORTED)
  set_target_properties(${name} PROPERTIES IMPORTED_LOCATION "${gathered}/win-64/Library/bin/${dll}")
  target_include_directories(${name} INTERFACE "${gathered}/win-64/Library/include")
endfunction()

header_library(CLI11::CLI11)
header_library(spdlog::spdlog SPDLOG_FMT_EXTERNAL)
header_library(tomlplusplus::tomlplusplus)
header_library(fmt::fmt FMT_HEADER_ONLY)
included_library(Boost::json boost/json/src.hpp)
included_library(Boost::url boost/url/src.hpp)

set(zlib "${gathered}/sources/zlib")
set(zlib_files adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c uncompr.c zutil.c)
list(TRANSFORM zlib_files PREPEND "${zlib}/")
source_library(ZLIB::ZLIB "${zlib}" ${zlib_files})
source_library(pugixml::pugixml "${gathered}/sources/pugixml/src" "${gathered}/sources/pugixml/src/pugixml.cpp")

block()
  set(CMAKE_UNITY_BUILD OFF)
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
  set(BUILD_SHARED_LIBS OFF)
  foreach(option ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_MBEDTLS ENABLE_OPENSSL ENABLE_WINDOWS_CRYPTO ENABLE_BZIP2
                 ENABLE_LZMA BUILD_TOOLS BUILD_REGRESS BUILD_EXAMPLES BUILD_DOC LIBZIP_DO_INSTALL)
    set(${option} OFF)
  endforeach()
  set(ZLIB_INCLUDE_DIR "${zlib}")
  set(ZLIB_LIBRARY ZLIB::ZLIB)
  set(CMAKE_POLICY_DEFAULT_CMP0063 NEW)
  export(TARGETS ZLIB_ZLIB FILE zlib.cmake)  # libzip exports itself, and so must be able to name what it links.
  add_subdirectory("${gathered}/sources/libzip" libzip EXCLUDE_FROM_ALL SYSTEM)
  add_library(PkgConfig::zip ALIAS zip)

  if(WIN32)
    foreach(extra ZLIB BZIP2 PNG HARFBUZZ BROTLI)
      set(FT_DISABLE_${extra} ON CACHE BOOL "")
    endforeach()
    set(SKIP_INSTALL_ALL ON)
    add_subdirectory("${gathered}/sources/freetype" freetype EXCLUDE_FROM_ALL SYSTEM)
    # Its own copy of zlib would clash with ours.
    target_compile_definitions(freetype PRIVATE FT_CONFIG_OPTION_SYSTEM_ZLIB)
    target_link_libraries(freetype PRIVATE ZLIB::ZLIB)
    add_library(Freetype::Freetype ALIAS freetype)
  endif()
endblock()

if(EMSCRIPTEN)
  header_library(Threads::Threads)
  return()
endif()

find_package(Threads REQUIRED)
set(qrcodegen "${gathered}/sources/qr-code-generator/cpp")
source_library(PkgConfig::qrcodegen "${qrcodegen}" "${qrcodegen}/qrcodegen.cpp")
windows_library(ICU::i18n icuin78.dll)
windows_library(ICU::uc icuuc78.dll)
windows_library(SQLite::SQLite3 sqlite3.dll)

# conda-forge's libsodium needs Microsoft's runtime, so its portable code is compiled here.
set(sodium "${gathered}/sources/libsodium")
file(GLOB_RECURSE sodium_files "${sodium}/src/libsodium/*.c")
set(sodium_headers "${sodium}/src/libsodium/include")
configure_file("${sodium}/builds/msvc/version.h" "${sodium_headers}/sodium/version.h" COPYONLY)
source_library(PkgConfig::sodium "${sodium_headers}" ${sodium_files})
target_include_directories(PkgConfig_sodium PRIVATE "${sodium_headers}/sodium")
target_compile_definitions(PkgConfig_sodium PUBLIC SODIUM_STATIC PRIVATE CONFIGURED NATIVE_LITTLE_ENDIAN)
