if(NOT CMAKE_CROSSCOMPILING)
  find_package(GTest CONFIG REQUIRED)
endif()

add_library(parlor_test_support INTERFACE)
target_link_libraries(parlor_test_support INTERFACE GTest::gmock GTest::gtest_main)
target_compile_definitions(parlor_test_support INTERFACE
  PARLOR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# `./run test` builds this target, and leaves out the tests that are labelled "check".
add_custom_target(tested_programs)
set(tests_with_ffmpeg "Videos.*")
set(tests_left_out ${tests_with_ffmpeg})
if(CMAKE_BUILD_TYPE STREQUAL "Debug")
  # The tours in other languages are slow here, so they run only in the optimised build.
  string(APPEND tests_left_out ":Sizes/*_es:Sizes/*_fr:Sizes/*_ru")
endif()
set(test_seconds 400)
if(CMAKE_CROSSCOMPILING_EMULATOR MATCHES "^qemu")
  # An emulated processor may be ten times as slow.
  set(test_seconds 1500)
endif()

if(WIN32 AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GNU's linker takes ten minutes over a large unit that has no inlining, and LLVM's a second. Debian's
  # MinGW cannot be told to use that, so Clang calls it.
  list(GET CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES 0 runtime)
  string(REPLACE "<CMAKE_CXX_COMPILER>"
         "clang++-22 --target=x86_64-w64-mingw32 -fuse-ld=lld -pthread -L${runtime}"
         CMAKE_CXX_LINK_EXECUTABLE "${CMAKE_CXX_LINK_EXECUTABLE}")
endif()

# One test program from some folders. The tests' own code gains nothing from being optimised, and
# takes three times as long to compile. A long program is run in SHARDS, side by side.
function(parlor_tests name library)
  cmake_parse_arguments(program "" SHARDS "" ${ARGN})
  add_executable(${name})
  parlor_sources(${name} ${program_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE ${library} parlor_test_support)
  target_compile_options(${name} PRIVATE -O0)
  if(PARLOR_LARGE_UNITS)
    # The linker keeps the first copy of an inline function, which should be an optimised one.
    target_link_options(${name} PRIVATE $<TARGET_OBJECTS:parlor_engine>
                        $<$<STREQUAL:${library},parlor_app>:$<TARGET_OBJECTS:parlor_render>>)
  endif()
  if(WIN32)
    target_link_libraries(${name} PRIVATE parlor_resources)
  endif()
  add_dependencies(tested_programs ${name})
  set(command ${name} --gtest_brief=1 --gtest_filter=-${tests_left_out})
  if(NOT program_SHARDS)
    add_test(NAME ${name} COMMAND ${command})
    set_tests_properties(${name} PROPERTIES TIMEOUT ${test_seconds})
    return()
  endif()
  foreach(shard RANGE 1 ${program_SHARDS})
    math(EXPR index "${shard} - 1")
    add_test(NAME ${name}_${shard} COMMAND ${command})
    set_tests_properties(${name}_${shard} PROPERTIES TIMEOUT ${test_seconds}
      ENVIRONMENT "GTEST_TOTAL_SHARDS=${program_SHARDS};GTEST_SHARD_INDEX=${index}")
  endforeach()
endfunction()

add_subdirectory(ports)
if(EMSCRIPTEN)
  return()
elseif(NOT PARLOR_PROGRAM)
  parlor_tests(engine_tests parlor_engine engine SHARDS 2)
  return()
endif()

parlor_tests(thread_tests parlor_app threads)
if(NOT PARLOR_SANITIZE STREQUAL "thread")
  parlor_tests(engine_tests parlor_engine engine)
  if(WIN32 AND CMAKE_BUILD_TYPE STREQUAL "Debug")
    # `./run check` has time for those that depend on the system. `./run ports` runs them all.
    parlor_tests(app_tests parlor_app app/console app/export app/language app/platform app/plugin
                 app/protocol app/session app/storage app/terminal app/tools render SHARDS 2)
  else()
    parlor_tests(app_tests parlor_app app conformance fuzz render SHARDS 14)
  endif()
  # The trainers' files are large, but mostly zeros.
  set(training_samples ${CMAKE_CURRENT_BINARY_DIR}/training_samples)
  file(ARCHIVE_EXTRACT INPUT ${CMAKE_CURRENT_SOURCE_DIR}/samples/training.tar.xz
       DESTINATION ${training_samples})
  target_compile_definitions(app_tests PRIVATE PARLOR_TRAINING_SAMPLES="${training_samples}")
  if(NOT WIN32)
    add_test(NAME video_tests COMMAND app_tests --gtest_brief=1 --gtest_filter=${tests_with_ffmpeg})
    set_tests_properties(video_tests PROPERTIES TIMEOUT 400 LABELS check)
  endif()
endif()

if(WIN32)
  # Wine's server would otherwise stop after each program, perhaps just as the next one starts. Its
  # services must not be given CTest's pipes, which they would hold open.
  get_directory_property(all_tests TESTS)
  set(prefix ${PROJECT_BINARY_DIR}/wine)
  file(MAKE_DIRECTORY ${prefix})
  add_test(NAME start_wine COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/ports/with_wine
           sh -c "exec >start_wine.log 2>&1; wineserver --persistent=60; wineboot")
  add_test(NAME stop_wine COMMAND sh -c "wineserver --kill; wineserver --wait")
  set_tests_properties(start_wine PROPERTIES FIXTURES_SETUP wine TIMEOUT ${test_seconds})
  set_tests_properties(stop_wine PROPERTIES FIXTURES_CLEANUP wine TIMEOUT ${test_seconds})
  set_tests_properties(${all_tests} PROPERTIES FIXTURES_REQUIRED wine)
  set_property(TEST start_wine stop_wine ${all_tests} APPEND PROPERTY ENVIRONMENT WINEPREFIX=${prefix})
  return()
endif()

if(PARLOR_FUZZ)
  add_executable(fuzz fuzz/libfuzzer.cpp fuzz/targets.cpp)
  target_link_libraries(fuzz PRIVATE parlor_app)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
  target_compile_definitions(fuzz PRIVATE PARLOR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endif()

# These start the real program.
if(NOT PARLOR_SANITIZE)
  parlor_tests(window_tests "parlor_app;PkgConfig::SDL2_image" end_to_end)
  add_dependencies(window_tests parlor)
  # It takes the longest, so it starts first.
  set_tests_properties(window_tests PROPERTIES COST 100)
  target_compile_definitions(window_tests PRIVATE PARLOR_PROGRAM="$<TARGET_FILE:parlor>")
endif()

function(parlor_script_test script)
  add_test(NAME ${script} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/${script} ${PROJECT_BINARY_DIR})
  set_tests_properties(${script} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77
                       ENVIRONMENT "CMAKE_GENERATOR=${CMAKE_GENERATOR};CXX=${CMAKE_CXX_COMPILER}" ${ARGN})
endfunction()

if(NOT PARLOR_SANITIZE)
  add_dependencies(tested_programs manual)
  parlor_script_test(documented_commands LABELS check)
  parlor_script_test(manual)
  parlor_script_test(prerequisites)
  parlor_script_test(desktop LABELS check)
  # These install from the build folder, which writes there.
  parlor_script_test(released_names RESOURCE_LOCK install LABELS check)
  parlor_script_test(library RESOURCE_LOCK install LABELS check)
  parlor_script_test(package RESOURCE_LOCK install LABELS check)
  # The clone is left out where it would be a second full build.
  if(CMAKE_CXX_COMPILER_LAUNCHER MATCHES "tests/install/cached$")
    parlor_script_test(clone LABELS check)
  endif()

  # Only so that lint sees them. The tests above build them against the installed engine.
  add_library(outside_programs OBJECT EXCLUDE_FROM_ALL install/outside/main.cpp)
  parlor_sources(outside_programs install/released)
  set_source_files_properties(install/outside/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_compile_options(outside_programs PRIVATE -w)
  target_include_directories(outside_programs PRIVATE ${PROJECT_SOURCE_DIR}/compat)
  target_link_libraries(outside_programs PRIVATE parlor_engine)

  add_test(NAME training
           COMMAND ${CMAKE_COMMAND} -DTRAINER=$<TARGET_FILE:train-checkers>
                   -DWORK=${CMAKE_CURRENT_BINARY_DIR}/training -P ${CMAKE_CURRENT_SOURCE_DIR}/training.cmake)
  add_test(NAME resuming
           COMMAND ${CMAKE_COMMAND} -DPROGRAMS=${PROJECT_BINARY_DIR}
                   -DSAMPLES=${CMAKE_CURRENT_SOURCE_DIR}/samples
                   -DWORK=${CMAKE_CURRENT_BINARY_DIR}/resuming -P ${CMAKE_CURRENT_SOURCE_DIR}/resuming.cmake)
  # The trainers take long to compile.
  set_tests_properties(training resuming PROPERTIES LABELS check)
endif()

add_subdirectory(checks)

# Benchmarks are built with the tests so that they stay in working order, but are never run by them.
if(NOT PARLOR_SANITIZE)
  set(need QUIET)
  if(PARLOR_WERROR)
    set(need REQUIRED)
  endif()
  find_package(benchmark CONFIG ${need})
  find_package(X11 ${need})
endif()
if(NOT PARLOR_SANITIZE AND benchmark_FOUND AND X11_FOUND)
  add_executable(micro_bench)
  parlor_sources(micro_bench bench/micro)
  target_link_libraries(micro_bench PRIVATE parlor_engine benchmark::benchmark_main)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
    # The library's own macros use __COUNTER__.
    target_compile_options(micro_bench PRIVATE -Wno-c2y-extensions)
  endif()

  add_executable(startup_bench)
  parlor_sources(startup_bench bench/startup)
  target_link_libraries(startup_bench PRIVATE parlor_engine X11::X11)
  add_dependencies(startup_bench parlor)
  target_compile_options(startup_bench PRIVATE -O1)
  target_compile_definitions(startup_bench PRIVATE
    PARLOR_PROGRAM="$<TARGET_FILE:parlor>" PARLOR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endif()
