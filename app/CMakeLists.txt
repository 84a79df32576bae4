parlor_layer(parlor_app)

# A game's trainer is a program of its own, such as train-checkers, for maintainers.
if(NOT PARLOR_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
  parlor_add_folders(tools/training/*)
endif()

# Nothing below is hot, and it compiles in half the time.
set(light_optimisation $<$<CONFIG:Release>:-O1> $<$<CONFIG:Debug>:-O0>)
add_compile_options(${light_optimisation})
if(PARLOR_LARGE_UNITS)
  target_compile_options(parlor_app PRIVATE ${light_optimisation})
endif()
parlor_add_folders(platform platform/display console language players session storage puzzles lessons
                   catalog review export ui/* ui/screens/*)
if(EMSCRIPTEN)
  parlor_add_folders(web)
else()
  parlor_add_folders(protocol hub plugin/* terminal tools/* cli)
endif()
