cmake_minimum_required(VERSION 3.25)
project(Parlor VERSION 0.1.0 DESCRIPTION "Board games for the desktop" LANGUAGES CXX)
set(app_id org.example.Parlor)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The libraries also go into the Python module. With their symbols hidden, that costs no speed.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
endif()

find_package(GTest CONFIG QUIET)
find_package(rapidcheck CONFIG QUIET)
set(test_libraries_found OFF)
if(GTest_FOUND AND rapidcheck_FOUND)
  set(test_libraries_found ON)
endif()
option(PARLOR_TESTS "Build the tests and benchmarks" ${test_libraries_found})
option(PARLOR_WERROR "Treat warnings as errors, and require all that the checks need" OFF)
option(PARLOR_UNITY "Compile each folder as one unit, which is several times quicker" ON)
option(PARLOR_PRECOMPILE "Precompile the libraries' headers, which ccache and lint cannot use" OFF)
option(PARLOR_FUZZ "Build the libFuzzer program, which needs clang" OFF)
set(PARLOR_SANITIZE "" CACHE STRING "A value for -fsanitize, such as address,undefined")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion
                    -Wnon-virtual-dtor -Wold-style-cast)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 reports both of these falsely, inside std::string and std::optional.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # Clang reports std::stable_sort's own use of a deprecated function in libstdc++ 12.
  add_compile_options(-Wno-deprecated-declarations)
endif()
if(PARLOR_WERROR)
  add_compile_options(-Werror)
endif()
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # Bitboards count bits all the time; processors have had the instruction since 2008.
  add_compile_options(-mpopcnt)
endif()
if(PARLOR_SANITIZE)
  add_compile_options(-fsanitize=${PARLOR_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${PARLOR_SANITIZE})
endif()
if(PARLOR_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Gives a target every source file under some folders, so that a new game needs no change here.
# Each second-level folder, such as app/window, is one unit: most of the time spent compiling or
# linting a file goes on the libraries' headers.
function(parlor_sources target)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
    foreach(source IN LISTS sources)
      cmake_path(NORMAL_PATH source)
      cmake_path(GET source PARENT_PATH parent)
      cmake_path(RELATIVE_PATH parent BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
      string(REGEX MATCH "^[^/]+(/[^/]+)?" group ${parent})
      string(MAKE_C_IDENTIFIER ${group} group)
      target_sources(${target} PRIVATE ${source})
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
  endforeach()
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ${PARLOR_UNITY}
    UNITY_BUILD_MODE GROUP
    UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
endfunction()

# Takes a target, and the headers that most of its units need besides the usual ones.
function(parlor_precompile target)
  if(PARLOR_PRECOMPILE)
    target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <filesystem> <functional> <map>
                              <memory> <thread> <vector> <fmt/format.h> ${ARGN})
  endif()
endfunction()

add_subdirectory(assets)
add_subdirectory(engine)
add_subdirectory(render)
add_subdirectory(app)
if(NOT PARLOR_SANITIZE)
  add_subdirectory(app/packaging)
endif()
if(PARLOR_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(EXISTS ${PROJECT_SOURCE_DIR}/app/python/CMakeLists.txt)
  add_subdirectory(app/python)
endif()
