add_executable(parlor)
parlor_sources(parlor .)
parlor_uses(parlor app/ui/shell app/terminal app/protocol app/hub app/tools/arena app/tools/bench
            app/tools/mining)
target_link_libraries(parlor PRIVATE CLI11::CLI11)
target_compile_definitions(parlor PRIVATE PARLOR_VERSION="${PROJECT_VERSION}")
# The sanitizers run the unit tests, which do not need the program itself.
if(PARLOR_SANITIZE)
  set_target_properties(parlor PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
