railhead_library(pocket SOURCES pocket.cpp pocket_loop.cpp shelf_journal.cpp shelf_store.cpp USES api)
set_target_properties(pocket PROPERTIES EXCLUDE_FROM_ALL ON)
