# find_package(Parlor) gives the target Parlor::engine.
include(CMakeFindDependencyMacro)
find_dependency(fmt CONFIG)
find_dependency(Threads)
find_dependency(ICU COMPONENTS uc i18n)
find_dependency(PkgConfig)
pkg_check_modules(parlor_zstd REQUIRED QUIET IMPORTED_TARGET libzstd)
include(${CMAKE_CURRENT_LIST_DIR}/ParlorTargets.cmake)
