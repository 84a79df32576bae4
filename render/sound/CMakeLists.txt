parlor_library(render/canvas)
if("desktop" IN_LIST system_kinds)
  target_link_libraries(${library} PRIVATE PkgConfig::SDL2_mixer)
endif()
