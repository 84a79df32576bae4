find_package(fmt CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd CONFIG REQUIRED)

add_library(parlor_engine STATIC)
parlor_sources(parlor_engine .)
target_include_directories(parlor_engine PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(parlor_engine
  PUBLIC fmt::fmt Threads::Threads
  PRIVATE parlor_assets ZLIB::ZLIB zstd::libzstd_shared)
