# Puts files inside the program, so that it runs from any folder. The assembler includes their
# bytes directly, which costs no compile time, and only the pages that are read take memory.
file(GLOB_RECURSE embedded RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS
     *.otf *.tsv *.bin *.svg *.lessons)

set(definitions "")
set(entries "")
foreach(name IN LISTS embedded)
  string(MAKE_C_IDENTIFIER "parlor_${name}" symbol)
  string(TOLOWER ${symbol} symbol)
  string(APPEND definitions
    "asm(R\"(.pushsection .rodata\n.balign 64\n${symbol}: .incbin \"${CMAKE_CURRENT_SOURCE_DIR}/${name}\"\n"
    "${symbol}_end:\n.popsection)\");\n"
    "extern \"C\" const char ${symbol}[], ${symbol}_end[];\n")
  string(APPEND entries "        {\"${name}\", {${symbol}, ${symbol}_end}},\n")
endforeach()
configure_file(embedded.cpp.in embedded.cpp @ONLY)

list(TRANSFORM embedded PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp PROPERTIES OBJECT_DEPENDS "${embedded}")
add_library(parlor_assets STATIC ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
target_include_directories(parlor_assets PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
