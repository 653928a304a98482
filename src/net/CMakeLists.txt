railhead_library(net SOURCES address.cpp asio_loop.cpp assets.cpp http.cpp routes.cpp server.cpp websocket.cpp USES table content ZLIB::ZLIB)
target_compile_definitions(net PRIVATE RAILHEAD_VERSION="${PROJECT_VERSION}")
