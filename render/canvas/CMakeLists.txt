parlor_library(engine/core)
target_link_libraries(${library}
  PUBLIC SDL2::SDL2
  PRIVATE parlor_assets PkgConfig::SDL2_image PkgConfig::SDL2_ttf ICU::uc)
if("unix" IN_LIST system_kinds)
  target_link_libraries(${library} PRIVATE Fontconfig::Fontconfig)
endif()
# Without errno to set, a square root is one instruction. SDL's header would otherwise pull in every
# vector intrinsic, which takes a second a file to parse.
target_compile_options(${library} PUBLIC -fno-math-errno)
target_compile_definitions(${library} PUBLIC SDL_DISABLE_IMMINTRIN_H)
