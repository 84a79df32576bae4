parlor_library(render/canvas)
target_link_libraries(${library} PRIVATE PkgConfig::SDL2_mixer)
