railhead_library(paper SOURCES kit.cpp manual.cpp pdf.cpp shapes.cpp typeface.cpp USES content text wire)

# FreeType is loaded at run time.
target_include_directories(paper SYSTEM PRIVATE ${FREETYPE_INCLUDE_DIRS})
