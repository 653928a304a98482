railhead_library(table
  SOURCES archive.cpp audience.cpp bot_seats.cpp directory.cpp draft.cpp host_commands.cpp member_commands.cpp node.cpp
          presence.cpp room.cpp secrets.cpp session.cpp shelf.cpp table.cpp table_clock.cpp table_state.cpp
          table_sync.cpp worker_pool.cpp
  USES game store text PkgConfig::sodium)
