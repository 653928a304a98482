railhead_library(workshop SOURCES simulator.cpp report_html.cpp report_text.cpp USES game text Threads::Threads)
