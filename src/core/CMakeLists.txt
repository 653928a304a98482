railhead_library(core SOURCES chance.cpp refusal.cpp USES fmt::fmt)
