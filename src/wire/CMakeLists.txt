railhead_library(wire SOURCES writer.cpp reader.cpp slice.cpp USES core text Boost::json)
