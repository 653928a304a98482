railhead_library(api
  SOURCES api.cpp deflate.cpp request.cpp workshop_routes.cpp
  USES content table workshop Boost::url ZLIB::ZLIB)
target_compile_definitions(api PRIVATE RAILHEAD_VERSION="${PROJECT_VERSION}")
