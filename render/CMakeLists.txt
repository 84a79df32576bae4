find_package(SDL2 2.0.22 CONFIG REQUIRED)
# These three have CMake packages only from 2.6 on, and only where the distribution installs them.
find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL2_image REQUIRED IMPORTED_TARGET GLOBAL SDL2_image)
pkg_check_modules(SDL2_mixer REQUIRED IMPORTED_TARGET SDL2_mixer)
pkg_check_modules(SDL2_ttf REQUIRED IMPORTED_TARGET SDL2_ttf)

add_library(parlor_render STATIC)
parlor_sources(parlor_render .)
target_link_libraries(parlor_render
  PUBLIC parlor_engine SDL2::SDL2
  PRIVATE parlor_assets PkgConfig::SDL2_image PkgConfig::SDL2_mixer PkgConfig::SDL2_ttf)
# Without errno to set, a square root is one instruction. SDL's header would otherwise pull in every
# vector intrinsic, which takes a second a file to parse.
target_compile_options(parlor_render PUBLIC -fno-math-errno)
target_compile_definitions(parlor_render PUBLIC SDL_DISABLE_IMMINTRIN_H)
