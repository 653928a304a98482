railhead_library(totems_rules ENGINE
  SOURCES chronicle.cpp course.cpp fits.cpp guide.cpp moving.cpp rewards.cpp rules.cpp soundness.cpp turning.cpp view.cpp
  USES core text)
