railhead_library(workshop SOURCES press.cpp report_html.cpp report_text.cpp simulator.cpp USES game paper text Threads::Threads)
