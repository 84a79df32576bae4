find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

parlor_layer(parlor_app)

# A game's trainer is a program of its own, such as train-checkers, for maintainers.
if(NOT PARLOR_SANITIZE)
  parlor_add_folders(tools/training/*)
endif()

# Nothing below is hot, and it compiles in half the time.
set(light_optimisation $<$<CONFIG:Release>:-O1> $<$<CONFIG:Debug>:-O0>)
add_compile_options(${light_optimisation})
if(PARLOR_LARGE_UNITS)
  target_compile_options(parlor_app PRIVATE ${light_optimisation})
endif()
parlor_add_folders(platform console players session storage puzzles lessons catalog review export
                   protocol hub terminal ui/* ui/screens/* tools/* cli)
