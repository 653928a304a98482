railhead_library(store SOURCES sqlite.cpp sqlite_store.cpp journal_thread.cpp
  USES core SQLite::SQLite3 spdlog::spdlog Threads::Threads)
