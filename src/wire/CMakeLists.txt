railhead_library(wire SOURCES writer.cpp reader.cpp USES core text Boost::json)
