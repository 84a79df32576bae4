# find_package(Parlor) gives the target Parlor::engine.
include(CMakeFindDependencyMacro)
find_dependency(fmt CONFIG)
find_dependency(Threads)
find_dependency(zstd CONFIG)
include(${CMAKE_CURRENT_LIST_DIR}/ParlorTargets.cmake)
