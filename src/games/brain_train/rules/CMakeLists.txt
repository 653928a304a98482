railhead_library(brain_train_rules ENGINE
  SOURCES achievements.cpp answers.cpp apply.cpp associations.cpp card_lengths.cpp cards.cpp drivers.cpp fits.cpp fouls.cpp hints.cpp
          modes/competitive.cpp modes/cooperative.cpp modes/mode.cpp modes/solo.cpp openings.cpp permissions.cpp roles.cpp route.cpp
          rules.cpp scoring.cpp station.cpp view.cpp
  USES core text)
