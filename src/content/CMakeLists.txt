railhead_library(content
  SOURCES content.cpp encodings.cpp files.cpp sheet.cpp toml.cpp workbook.cpp
  USES core text wire tomlplusplus::tomlplusplus PkgConfig::zip pugixml::pugixml)
