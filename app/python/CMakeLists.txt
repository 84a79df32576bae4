# The Python package `ludopy`. The build makes an importable copy in build/python, which the tests
# use; setup.py takes the compiled module from there. Without Python's headers, NumPy or pybind11,
# the program builds all the same.
if(PARLOR_SANITIZE OR PARLOR_FUZZ)
  return()
endif()

# The first python3 on the PATH may not be the one that sees the system's packages.
function(parlor_sees_packages result candidate)
  execute_process(COMMAND ${candidate} -c "import numpy, pybind11, pytest"
                  RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  if(NOT status EQUAL 0)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

option(PARLOR_PYTHON "Build the Python module even without the tests" OFF)
if(NOT PARLOR_PYTHON AND NOT PARLOR_TESTS)
  return()
endif()
find_program(Python_EXECUTABLE python3 HINTS /usr/bin VALIDATOR parlor_sees_packages)
if(Python_EXECUTABLE)
  find_package(Python 3.9 QUIET COMPONENTS Interpreter Development.Module)
  execute_process(COMMAND ${Python_EXECUTABLE} -c "import pybind11; print(pybind11.get_include())"
                  OUTPUT_VARIABLE pybind11_headers OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
if(NOT Python_FOUND OR NOT EXISTS "${pybind11_headers}/pybind11/pybind11.h")
  set(missing "The Python module needs Python's headers and pybind11, and its tests NumPy and pytest")
  if(PARLOR_PYTHON OR PARLOR_WERROR)
    message(FATAL_ERROR "${missing}")
  endif()
  message(STATUS "${missing}; leaving it out")
  return()
endif()

set(package ${PROJECT_BINARY_DIR}/python/ludopy)
Python_add_library(ludopy MODULE WITH_SOABI)
parlor_sources(ludopy ludo)
target_include_directories(ludopy SYSTEM PRIVATE ${pybind11_headers})
parlor_uses(ludopy app/export app/protocol render/offscreen render/views/ludo)
target_link_options(ludopy PRIVATE LINKER:--as-needed)
target_compile_definitions(ludopy PRIVATE PARLOR_VERSION="${PROJECT_VERSION}")
target_compile_options(ludopy PRIVATE $<$<CONFIG:Release>:-O2>)
set_target_properties(ludopy PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})

file(MAKE_DIRECTORY ${package})
file(GLOB scripts RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/ludopy CONFIGURE_DEPENDS ludopy/*.py)
foreach(script IN LISTS scripts)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/ludopy/${script} ${package}/${script} SYMBOLIC)
endforeach()

if(PARLOR_TESTS)
  function(parlor_python_check name)
    add_test(NAME ${name} COMMAND ${Python_EXECUTABLE} -m ${ARGN}
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_property(TEST ${name} PROPERTY ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python
                 PARLOR_PROGRAM=$<TARGET_FILE:parlor>)
    set_tests_properties(${name} PROPERTIES TIMEOUT 400 LABELS check)
  endfunction()
  parlor_python_check(python_tests pytest)
  parlor_python_check(python_lint flake8)
  parlor_python_check(python_types mypy --cache-dir ${PROJECT_BINARY_DIR}/mypy)
endif()
