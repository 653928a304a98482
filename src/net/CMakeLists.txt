railhead_library(net
  SOURCES address.cpp asio_loop.cpp assets.cpp host_routes.cpp http.cpp locker_routes.cpp outbox.cpp peers.cpp reach.cpp
          routes.cpp schema.cpp server.cpp websocket.cpp
  USES api platform store)
