railhead_library(core SOURCES chance.cpp USES fmt::fmt)
