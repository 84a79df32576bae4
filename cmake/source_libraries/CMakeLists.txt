# The libraries of a port, compiled from Debian's source packages, which ./run has unpacked into
# build/sources. Their own builds would spend minutes on probing the compiler, and would compile
# much that Parlor never calls, so each is a short list of files here.
set(sources ${PROJECT_SOURCE_DIR}/build/sources)
if(NOT EXISTS ${sources}/icu)
  message(FATAL_ERROR "${sources} is missing; build a port with ./run windows, web or ports")
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")
set(CMAKE_C_FLAGS_DEBUG "-O1 -DNDEBUG")
set(CMAKE_CXX_FLAGS_DEBUG "-O0 -DNDEBUG")
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS ON)
add_compile_options(-w -ffunction-sections)

# Makes the target `name` from one package. With no FILES, which are patterns, it is only headers.
function(source_library name package)
  cmake_parse_arguments(its "" "" "FILES;HEADERS;DEFINES;USES" ${ARGN})
  string(MAKE_C_IDENTIFIER ${name} target)
  list(TRANSFORM its_FILES PREPEND ${sources}/${package}/)
  list(TRANSFORM its_HEADERS PREPEND ${sources}/${package}/)
  set(scope INTERFACE)
  if(its_FILES)
    set(scope PUBLIC)
    file(GLOB files ${its_FILES})
    add_library(${target} STATIC ${files})
    target_compile_definitions(${target} PRIVATE ${its_DEFINES})
  else()
    add_library(${target} INTERFACE)
  endif()
  target_include_directories(${target} SYSTEM ${scope} ${its_HEADERS})
  target_link_libraries(${target} ${scope} ${its_USES})
  add_library(${name} ALIAS ${target})
endfunction()

source_library(CLI11::CLI11 cli11 HEADERS include)
source_library(nlohmann_json::nlohmann_json nlohmann-json3 HEADERS single_include)
source_library(fmt::fmt fmtlib FILES src/format.cc HEADERS include)
source_library(PkgConfig::parlor_zstd libzstd HEADERS lib DEFINES ZSTD_DISABLE_ASM ZSTD_NO_INLINE
               FILES lib/common/*.c lib/compress/*.c lib/decompress/*.c)

source_library(GTest::gmock googletest
               FILES googletest/src/gtest-all.cc googlemock/src/gmock-all.cc
               HEADERS googletest googletest/include googlemock googlemock/include)
source_library(GTest::gtest_main googletest FILES googletest/src/gtest_main.cc USES GTest::gmock)
target_compile_options(GTest__gmock PRIVATE -O0)

include(icu.cmake)
if(PARLOR_PROGRAM)
  include(sdl.cmake)
endif()

# Writes the licences of Parlor, its typeface and these libraries into one file. The other arguments
# are the licences of whatever the compiler adds.
function(parlor_write_licences output)
  file(GLOB libraries ${PROJECT_SOURCE_DIR}/build/sources/*/debian/copyright)
  list(FILTER libraries EXCLUDE REGEX "/googletest/")
  set(all "Parts of this program are copyright of The FreeType Project. All rights reserved.\n")
  # Debian's files name the longest licences without quoting them.
  foreach(file ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/assets/fonts/LICENSE.txt
               ${libraries} ${ARGN} /usr/share/common-licenses/Apache-2.0)
    file(READ ${file} text)
    string(REPEAT "=" 80 rule)
    string(APPEND all "\n${rule}\n\n${text}")
  endforeach()
  file(WRITE ${output} "${all}")
endfunction()
