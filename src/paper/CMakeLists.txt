railhead_library(paper SOURCES kit.cpp manual.cpp pdf.cpp shapes.cpp typeface.cpp USES content text wire Freetype::Freetype)
