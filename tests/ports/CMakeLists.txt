if(NOT PARLOR_SANITIZE)
  add_executable(search_speed ../bench/search_speed/main.cpp)
  target_link_libraries(search_speed PRIVATE parlor_engine)
  target_compile_options(search_speed PRIVATE -O1)
endif()

# These compare a port with the program in build/, so that must have been built.
function(parlor_port_test name)
  add_test(NAME ${name} COMMAND /usr/bin/python3 -B -m pytest ${CMAKE_CURRENT_SOURCE_DIR}/${name}.py)
  set_tests_properties(${name} PROPERTIES TIMEOUT 600 COST 100
                       ENVIRONMENT PARLOR_PORT=${PROJECT_BINARY_DIR})
endfunction()

if(WIN32)
  add_executable(checkerboard_host windows/checkerboard_host.cpp)
  add_dependencies(tested_programs checkerboard_host packages)
  parlor_port_test(test_windows)
elseif(EMSCRIPTEN)
  set_target_properties(search_speed PROPERTIES SUFFIX .html)
  add_dependencies(tested_programs site)
  parlor_port_test(test_web)
endif()
