find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

# Everything but the command line, so that tests can link it.
file(GLOB folders LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *)
list(FILTER folders EXCLUDE REGEX "^(cli|packaging|python|training)$|\\.")
add_library(parlor_app STATIC catalog.cpp)
parlor_sources(parlor_app ${folders})
target_link_libraries(parlor_app
  PUBLIC parlor_engine parlor_render nlohmann_json::nlohmann_json
  PRIVATE PkgConfig::SDL2_image)
target_compile_definitions(parlor_app PRIVATE PARLOR_APP_ID="${app_id}")
# Nothing here is hot, and it compiles in half the time.
target_compile_options(parlor_app PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Debug>:-O0>)

# The sanitizers run the unit tests, which do not need the program itself.
add_executable(parlor)
parlor_sources(parlor cli)
target_link_libraries(parlor PRIVATE parlor_app CLI11::CLI11)
target_compile_definitions(parlor PRIVATE PARLOR_VERSION="${PROJECT_VERSION}")
target_compile_options(parlor PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Debug>:-O0>)
if(PARLOR_SANITIZE)
  set_target_properties(parlor PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# A game's trainer is a program of its own, such as train-checkers, for maintainers.
if(NOT PARLOR_SANITIZE)
  file(GLOB trainers LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/training
       CONFIGURE_DEPENDS training/*)
  foreach(game IN LISTS trainers)
    add_executable(train-${game})
    parlor_sources(train-${game} training/${game})
    target_link_libraries(train-${game} PRIVATE parlor_app CLI11::CLI11)
  endforeach()
endif()
