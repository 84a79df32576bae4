add_library(parlor-checkers MODULE exports.cpp)
parlor_uses(parlor-checkers app/plugin/checkers)
set_target_properties(parlor-checkers PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
