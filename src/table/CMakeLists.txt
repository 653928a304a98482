railhead_library(table
  SOURCES audience.cpp bot_seats.cpp directory.cpp draft.cpp host_commands.cpp member_commands.cpp presence.cpp
          room.cpp secrets.cpp session.cpp table.cpp table_clock.cpp table_state.cpp worker_pool.cpp
  USES game store text PkgConfig::sodium)
