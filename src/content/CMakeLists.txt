railhead_library(content SOURCES files.cpp toml.cpp USES core text wire tomlplusplus::tomlplusplus)
