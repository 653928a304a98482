railhead_library(content
  SOURCES encodings.cpp files.cpp languages.cpp markup.cpp outline.cpp sheet.cpp structured.cpp toml.cpp
  USES game lexicon platform tomlplusplus::tomlplusplus )

if(RAILHEAD_XLSX)
  target_sources(content PRIVATE workbook.cpp)
  target_link_libraries(content PRIVATE pugixml::pugixml PkgConfig::zip)
else()
  target_sources(content PRIVATE without_workbooks.cpp)
endif()
