railhead_library(text SOURCES utf8.cpp word.cpp tidy.cpp USES core ICU::uc)
