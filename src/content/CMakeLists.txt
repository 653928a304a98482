railhead_library(content
  SOURCES content.cpp encodings.cpp files.cpp sheet.cpp toml.cpp workbook.cpp
  USES core text wire tomlplusplus::tomlplusplus pugixml::pugixml)

# libzip is loaded at run time, under a name that differs from system to system.
file(REAL_PATH "${zip_LINK_LIBRARIES}" libzip)
string(REGEX MATCH "libzip\\.so\\.[0-9]+" libzip "${libzip}")
target_compile_definitions(content PRIVATE RAILHEAD_LIBZIP="${libzip}")
target_include_directories(content SYSTEM PRIVATE ${zip_INCLUDE_DIRS})
