find_package(fmt 9 CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
# Every distribution describes zstd to pkg-config, and only some describe it to CMake.
find_package(PkgConfig REQUIRED)
pkg_check_modules(parlor_zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)

add_library(parlor_engine STATIC)
target_include_directories(parlor_engine PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(parlor_engine PUBLIC cxx_std_20)
target_link_libraries(parlor_engine
  PUBLIC fmt::fmt Threads::Threads
  PRIVATE parlor_assets ICU::uc ICU::i18n PkgConfig::parlor_zstd)
parlor_add_folders(*)
