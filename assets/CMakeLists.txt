# Puts files inside the program, so that it runs from any folder.
file(GLOB_RECURSE embedded RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS
     *.otf *.tsv *.bin *.svg *.lessons)

if(EMSCRIPTEN)
  # They would make the download a third larger.
  list(FILTER embedded EXCLUDE REGEX "^checkers/tables-")
endif()

set(definitions "")
set(entries "")
foreach(name IN LISTS embedded)
  string(MAKE_C_IDENTIFIER "parlor_${name}" symbol)
  string(TOLOWER ${symbol} symbol)
  parlor_embedding(code ${symbol} ${CMAKE_CURRENT_SOURCE_DIR}/${name})
  string(APPEND definitions "${code}")
  string(APPEND entries "        {\"${name}\", {${symbol}, ${symbol}_end}},\n")
endforeach()
configure_file(embedded.cpp.in embedded.cpp @ONLY)

list(TRANSFORM embedded PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp PROPERTIES OBJECT_DEPENDS "${embedded}")
add_library(parlor_assets STATIC ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
target_include_directories(parlor_assets PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
