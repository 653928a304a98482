railhead_library(paper SOURCES kit.cpp manual.cpp pdf.cpp shapes.cpp typeface.cpp web_page.cpp USES content)

if(RAILHEAD_PRINTING)
  target_sources(paper PRIVATE freetype.cpp)
  target_link_libraries(paper PRIVATE Freetype::Freetype)
else()
  target_sources(paper PRIVATE without_freetype.cpp)
endif()
