add_library(parlor_engine STATIC)
target_include_directories(parlor_engine PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(parlor_engine PUBLIC cxx_std_20)
target_link_libraries(parlor_engine
  PUBLIC fmt::fmt Threads::Threads
  PRIVATE parlor_assets ICU::uc ICU::i18n PkgConfig::parlor_zstd)
parlor_add_folders(*)
