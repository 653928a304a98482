railhead_library(store
  SOURCES journal_thread.cpp migration.cpp postgres.cpp postgres_cluster.cpp postgres_store.cpp sqlite.cpp sqlite_store.cpp
  USES core SQLite::SQLite3 PostgreSQL::PostgreSQL spdlog::spdlog Threads::Threads)
