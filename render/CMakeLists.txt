find_package(SDL2 CONFIG REQUIRED)
find_package(SDL2_image CONFIG REQUIRED)
find_package(SDL2_mixer CONFIG REQUIRED)
find_package(SDL2_ttf CONFIG REQUIRED)

add_library(parlor_render STATIC)
parlor_sources(parlor_render .)
target_link_libraries(parlor_render
  PUBLIC parlor_engine SDL2::SDL2
  PRIVATE parlor_assets SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer SDL2_ttf::SDL2_ttf)
# Without errno to set, a square root is one instruction. SDL's header would otherwise pull in every
# vector intrinsic, which takes a second a file to parse.
target_compile_options(parlor_render PUBLIC -fno-math-errno)
target_compile_definitions(parlor_render PUBLIC SDL_DISABLE_IMMINTRIN_H)
