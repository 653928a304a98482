railhead_library(store
  SOURCES journal_thread.cpp migration.cpp postgres.cpp postgres_cluster.cpp postgres_store.cpp sqlite.cpp sqlite_journal.cpp sqlite_store.cpp
  USES core SQLite::SQLite3 spdlog::spdlog Threads::Threads)
target_include_directories(store SYSTEM PRIVATE ${PostgreSQL_INCLUDE_DIRS})  # libpq is loaded at run time.
